use multistate_benchmarks::world::Counts;

smlang::statemachine! {
    temporary_context: &mut Counts,
    transitions: {
        Stopped + Play / count0 = Playing,
        Open + OpenClose / count1 = Empty,
        *Empty + OpenClose / count2 = Open,
        Stopped + OpenClose / count3 = Open,
        Playing + OpenClose / count4 = Open,
        Paused + OpenClose / count5 = Open,
        Playing + Stop / count6 = Stopped,
        Paused + Stop / count7 = Stopped,
        Empty + Detected / count8 = Stopped,
        Playing + Pause / count9 = Paused,
        Paused + EndPause / count10 = Playing,
    }
}

pub struct Counter;

macro_rules! actions {
    ($($name:ident $index:literal)*) => {$(
        fn $name(&mut self, counts: &mut Counts) -> Result<(), ()> {
            counts[$index] += 1;
            Ok(())
        }
    )*};
}

impl StateMachineContext for Counter {
    actions!(count0 0 count1 1 count2 2 count3 3 count4 4 count5 5);
    actions!(count6 6 count7 7 count8 8 count9 9 count10 10);
}

cd_player!(StateMachine<Counter>, Events, |_| Self::new(Counter), |self, event, counts| self
    .process_event(counts, event));
