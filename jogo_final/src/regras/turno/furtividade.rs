//! Como uma criatura fica sabendo do herói: pela luz, pelo barulho ou pela dor.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{LADO_MAXIMO, Retangulo};
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::{DORMINDO, Temperamento, VACILANDO};
use crate::regras::estado::{Atencao, Lado};
use crate::regras::eventos::Evento;
use crate::regras::percepcao::chance_de_acordar;

/// Por quantos turnos uma criatura comum segue uma pista.
const PACIENCIA: i32 = 12;

impl Rodada<'_> {
    /// A criatura passa a saber onde o herói está. Se dormia, acorda, e perde um turno nisso. Uma
    /// pacífica acorda, mas só caça o herói depois de ferida.
    pub fn alertar(&mut self, id: Id) {
        if self.lado(id) == Lado::Inimigo && self.esta_em_paz(self.catalogo, id) {
            self.livrar(id, DORMINDO.nome);
        } else {
            self.provocar(id);
        }
    }

    /// Põe um inimigo a caçar o herói, qualquer que seja o temperamento dele.
    pub(super) fn provocar(&mut self, id: Id) {
        if self.lado(id) != Lado::Inimigo || !self.criatura(id).esta_vivo() {
            return;
        }
        let pista = self.heroi().pos();
        self.estado.animo_mut(id).atencao = Atencao::Cacando { pista, paciencia: PACIENCIA };
        self.livrar(id, DORMINDO.nome);
    }

    /// Um inimigo que adormece esquece o herói. Enquanto ele vacila, a luz ainda não o acorda.
    pub(crate) fn pegar_no_sono(&mut self, id: Id) {
        if self.lado(id) == Lado::Inimigo {
            self.estado.animo_mut(id).atencao = Atencao::Distraida;
            self.atordoar(id);
        }
    }

    /// Um inimigo perde um turno para acordar.
    pub(crate) fn sair_do_sono(&mut self, id: Id) {
        if self.lado(id) == Lado::Inimigo {
            self.atordoar(id);
        }
    }

    /// Quem está acordado nota o herói assim que o vê. Quem dorme, só se a luz o acordar.
    pub(super) fn procurar_com_os_olhos(&mut self, id: Id) {
        if self.lado(id) != Lado::Inimigo || !self.esta_a_vista(id) {
            return;
        }
        let notou = if self.dorme(id) {
            self.a_luz_acorda(id)
        } else {
            !self.esta_em_paz(self.catalogo, id)
        };
        if notou {
            self.alertar(id);
        }
    }

    fn a_luz_acorda(&mut self, id: Id) -> bool {
        // Quem acaba de adormecer tem um turno de sono garantido.
        if self.tem_condicao(id, VACILANDO.nome) {
            return false;
        }
        let luz = self.estado.progresso.heroi.lanterna;
        if self.quem(id).especie.chefe && luz >= Lanterna::Tocha {
            return true;
        }
        let chance = chance_de_acordar(luz).saturating_mul(self.ajustes().despertar) / 100;
        self.sorte().chance(chance)
    }

    /// Os passos não acordam ninguém, mas atraem quem já está acordado.
    pub(super) fn som_de_passos(&mut self) {
        for id in self.quem_ouve(self.ajustes().som_dos_passos) {
            if self.dorme(id) {
                continue;
            }
            if self.animo(id).atencao == Atencao::Distraida && !self.estado.esta_a_vista(id) {
                self.contar(Evento::OuviuPassos);
            }
            self.alertar(id);
        }
    }

    pub(super) fn som_de_luta(&mut self) {
        self.fazer_barulho(self.ajustes().som_da_luta);
    }

    /// Acorda e atrai os inimigos que estão a até tantos passos do herói.
    pub fn fazer_barulho(&mut self, passos: i32) {
        for id in self.quem_ouve(passos) {
            self.alertar(id);
        }
    }

    /// O som anda pelo chão, como o herói: não atravessa paredes nem vidros.
    fn quem_ouve(&self, passos: i32) -> Vec<Id> {
        let mundo = &self.estado.andar.mundo;
        let aqui = self.heroi().pos();
        let mut ouvintes = Vec::new();
        for (id, criatura) in mundo.inimigos() {
            let esta_perto = criatura.ficha.pos().distancia(aqui) <= passos;
            if esta_perto && self.liga_para_barulho(id) {
                ouvintes.push(id);
            }
        }
        // Medir o caminho do som custa caro, e só vale a pena se há alguém por perto.
        if ouvintes.is_empty() {
            return ouvintes;
        }
        let arredores =
            Retangulo::ao_redor(aqui, passos.min(LADO_MAXIMO)).intersecao(mundo.mapa().area());
        let som = CampoDistancias::na_janela(arredores, aqui, |pos| mundo.mapa().eh_passavel(pos));
        ouvintes.retain(|&id| som.distancia(mundo[id].pos()).is_some_and(|ate| ate <= passos));
        ouvintes
    }

    fn liga_para_barulho(&self, id: Id) -> bool {
        self.lado(id) == Lado::Inimigo
            && self.quem(id).especie.temperamento != Temperamento::Pacifica
    }
}
