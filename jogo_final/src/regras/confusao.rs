use cap34_strategy_command::Id;
impl super::rodada::Rodada<'_> {
    pub fn confundir(&mut self, _: Id) {}
}
