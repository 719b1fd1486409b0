//! How long a machine can be left alone.

use multistate::{CharacterState, Timing, due_in, state_machine};

#[derive(Default)]
struct Net {
    is_up: bool,
    has_mail: bool,
    key: Option<u32>,
    pings: u32,
    speed: f32,
}

#[derive(CharacterState, Default)]
#[state(context = Net, can_enter)]
struct Online;

impl Online {
    fn can_enter(&self, net: &Net) -> bool {
        net.is_up
    }
}

#[derive(CharacterState, Default)]
#[state(update)]
struct Busy;

impl Busy {
    fn update(&mut self) {}
}

#[derive(CharacterState, Default)]
#[state(can_exit(time))]
struct Linger;

impl Linger {
    fn can_exit(&self, time: Timing) -> bool {
        time.elapsed() >= 70
    }
}

state_machine! {
    machine Link(net: Net) {
        #[derive(Default)]
        states { Idle: (), Dial: (), Online, Backoff: () lasts(40) cooldown(90), Sign: (), Busy, Linger, Count: () }
        timed(time);
        default Idle;

        on Send buffer(500) { Online => { net.pings += 1 } Dial during(200..) => force Online, _ => wait }
        on tick {
            Idle if net.has_mail => Dial,
            Dial after(100) => Online,
            Online every(30) if net.is_up => { net.pings += 1 }
            Sign at(5) => { net.key = Some(7) }
            Sign after(10) if net.key.unwrap() == 7 => Idle,
            Linger after(50) => Idle,
            Count if time.elapsed() > 8 => Idle,
        }
    }
}

fn link(leaf: LinkStateId) -> (Link, Net) {
    (Link::at(LinkStates::default(), leaf), Net::default())
}

#[test]
fn it_is_the_time_to_the_first_timer_that_would_act() {
    let (mut link, mut net) = link(LinkStateId::Dial);
    assert_eq!(due_in(&link, &net), None);
    net.is_up = true;
    link.tick_by(35, &mut net);
    assert_eq!(due_in(&link, &net), Some(65));
    link.tick_by(65, &mut net);
    link.tick_by(70, &mut net);
    assert_eq!(due_in(&link, &net), Some(20));
    net.is_up = false;
    assert_eq!(due_in(&link, &net), None);
}

#[test]
fn it_is_0_only_for_a_change_so_an_overdue_arm_that_is_refused_adds_nothing() {
    let (mut link, mut net) = link(LinkStateId::Dial);
    link.tick_by(150, &mut net);
    assert_eq!(due_in(&link, &net), None);
    net.is_up = true;
    assert_eq!(due_in(&link, &net), Some(0));
}

#[test]
fn durations_cooldowns_and_kept_events_count() {
    let (mut link, mut net) = link(LinkStateId::Backoff);
    assert_eq!(due_in(&link, &net), Some(40));
    link.tick_by(40, &mut net);
    assert_eq!(due_in(&link, &net), Some(90));
    link.tick_by(90, &mut net);
    link.handle(LinkEvent::Send, &mut net);
    assert_eq!(due_in(&link, &net), Some(500));
    link.force_set(LinkStateId::Dial, &mut net);
    assert_eq!(due_in(&link, &net), Some(200));
}

#[test]
fn an_update_or_a_reader_of_the_clock_needs_every_tick() {
    for leaf in [LinkStateId::Busy, LinkStateId::Count] {
        let (link, net) = link(leaf);
        assert_eq!(due_in(&link, &net), Some(1));
    }
    let (mut link, mut net) = link(LinkStateId::Linger);
    assert_eq!(due_in(&link, &net), Some(50));
    link.tick_by(50, &mut net);
    assert_eq!(due_in(&link, &net), Some(1));
}

#[test]
fn a_condition_is_not_asked_before_a_tick_would_ask_it() {
    let (link, net) = link(LinkStateId::Sign);
    assert_eq!(due_in(&link, &net), Some(5));
}

state_machine! {
    machine Modem(net: Net) {
        #[derive(Default)]
        states { On: () runs(link: Link), Watchful: () runs(other: Link), Off: () }
        time_scale(net.speed);
        default On;
        on tick {
            On if self.link.current() == LinkStateId::Count => Off,
            Watchful if self.other.elapsed() > 500 => Off,
        }
    }
}

#[test]
fn inner_machines_count_in_their_hosts_time() {
    let mut net = Net { speed: 0.25, is_up: true, has_mail: true, ..Net::default() };
    let mut modem = Modem::new(ModemStates::default(), &mut net);
    assert_eq!(due_in(&modem, &net), Some(0));
    modem.tick_by(3, &mut net);
    // One short of 397, as with any inner machine: it must have had the long step before a change can come.
    assert_eq!(due_in(&modem, &net), Some(396));
    net.speed = 0.0;
    assert_eq!(due_in(&modem, &net), None);
}

#[test]
fn a_host_that_reads_its_machines_clock_needs_every_tick() {
    let net = Net { speed: 1.0, ..Net::default() };
    assert_eq!(due_in(&Modem::at(ModemStates::default(), ModemStateId::Watchful), &net), Some(1));
    assert_eq!(due_in(&Modem::at(ModemStates::default(), ModemStateId::On), &net), None);
}

state_machine! {
    machine Fighter {
        #[derive(Default)]
        states { Stand: (), Jab: () lasts(9) }
        timed by updates;
        default Stand;
        on tick { Jab at(4) => {} }
    }
}

#[test]
fn by_updates_it_is_the_time_until_the_clock_gets_there() {
    let mut fighter = Fighter::at(FighterStates::default(), FighterStateId::Jab);
    for due in [4, 1, 4, 0] {
        assert_eq!((fighter.current(), due_in(&fighter, &())), (FighterStateId::Jab, Some(due)));
        fighter.tick_by(due);
    }
    assert_eq!((fighter.current(), due_in(&fighter, &())), (FighterStateId::Stand, None));
}
