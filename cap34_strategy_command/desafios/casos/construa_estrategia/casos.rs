pub const PASSOS: &[tutor::Desafio] = &[];
