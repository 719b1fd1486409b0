use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_ggrs::ggrs::{Message, NonBlockingSocket};
use bevy_ggrs::prelude::*;
use bevy_ggrs::{
    Checksum, ConfirmedFrameCount, LoadWorld, LocalInputs, LocalPlayers, RollbackFrameCount,
    SaveWorld, SaveWorldSystems,
};
use multistate_bevy::*;

use super::brawl::{Armour, Body, Brawler, BrawlerEvent, BrawlerStateId};

type Config = GgrsConfig<u8>;

const FRAMES: i32 = 300;

#[derive(Component, Clone, Hash)]
struct Number(u32);

#[derive(Component, Default)]
struct Blocking;

/// A digest of all that observers have heard, in its order, and how many have been spawned.
#[derive(Resource, Clone, Default, Hash)]
struct Story {
    digest: u64,
    spawned: u32,
}

/// It is not rolled back, so each frame ends up with its last playing.
#[derive(Resource, Default)]
struct Record {
    checksums: BTreeMap<i32, u128>,
    rollbacks: u32,
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Each player's input changes in most frames, so most predictions are wrong.
fn read_inputs(players: Res<LocalPlayers>, frame: Res<RollbackFrameCount>, mut commands: Commands) {
    let inputs = players.0.iter().map(|&player| (player, digest((player, frame.0)) as u8));
    commands.insert_resource(LocalInputs::<Config>(inputs.collect()));
}

fn act(
    inputs: Res<PlayerInputs<Config>>,
    all: Query<(Entity, &Number)>,
    mut story: ResMut<Story>,
    mut commands: Commands,
) {
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|(_, number)| number.0);
    for &(input, _) in inputs.iter() {
        if input % 8 < 3 || all.is_empty() {
            story.spawned += 1;
            commands.spawn((
                Fresh::<Brawler>::default(),
                Armour(0),
                Number(story.spawned),
                Rollback,
            ));
            continue;
        }
        let mut chosen = commands.entity(all.remove(usize::from(input / 8) % all.len()).0);
        match input % 8 {
            3 => chosen.despawn(),
            4 => chosen.despawn_rollback(),
            5 => _ = chosen.remove::<Brawler>(),
            6 => _ = chosen.insert(Fresh::<Brawler>::default()),
            _ => _ = chosen.handle::<Brawler>(BrawlerEvent::Struck),
        }
    }
}

type Parts<'a> = (Option<&'a Brawler>, &'a Armour, Option<&'a Current<Brawler>>, Has<Blocking>);

/// Before anything else in a frame, so also straight after a restore.
fn assert_in_step(all: Query<Parts>) {
    for (brawler, armour, current, is_marked) in all {
        let leaf = brawler.map(Brawler::current);
        let blocks = leaf == Some(BrawlerStateId::Block);
        assert_eq!(
            (armour.0, current.map(Current::leaf), is_marked),
            (5 * i32::from(blocks), leaf, blocks)
        );
    }
}

fn peer(session: Session<Config>, local_entities: usize) -> App {
    let mut app = App::new();
    let scenery = Vec::from_iter((0..local_entities).map(|_| app.world_mut().spawn_empty().id()));
    scenery.into_iter().for_each(|entity| _ = app.world_mut().despawn(entity));
    app.add_plugins(
        MachinePlugin::<Brawler, Body>::new().with_ggrs().mark::<Blocking>(BrawlerStateId::Block),
    )
    .add_plugins((MinimalPlugins.set(crate::sentry::threads()), GgrsPlugin::<Config>::default()))
    .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(1.0 / 60.0)))
    .insert_resource(session)
    .init_resource::<Story>()
    .init_resource::<Record>()
    .rollback_component_with_clone::<Armour>()
    .rollback_component_with_clone::<Number>()
    .rollback_resource_with_clone::<Story>()
    .checksum_component::<Brawler>(|brawler| digest(format!("{brawler:?}")))
    .checksum_component_with_hash::<Armour>()
    .checksum_resource_with_hash::<Story>()
    .add_systems(ReadInputs, read_inputs)
    .add_systems(GgrsSchedule, (assert_in_step, act).chain().before(MachineSystems))
    .add_systems(LoadWorld, |mut record: ResMut<Record>| record.rollbacks += 1)
    .add_systems(SaveWorld, keep_checksum.in_set(SaveWorldSystems::Snapshot))
    .add_observer(|mismatch: On<SyncTestMismatch>| -> () { panic!("{:?}", mismatch.event()) })
    .add_observer(hear_entry)
    .add_observer(hear_exit);
    app
}

fn keep_checksum(
    frame: Res<RollbackFrameCount>,
    checksum: Res<Checksum>,
    mut record: ResMut<Record>,
) {
    record.checksums.insert(frame.0, checksum.0);
}

fn hear_entry(
    it: On<Entered<Brawler>>,
    numbers: Query<&Number>,
    mut story: ResMut<Story>,
    restoring: Res<Restoring>,
) {
    assert!(!restoring.0);
    story.digest = digest((story.digest, numbers.get(it.entity).ok(), it.state.name()));
}

fn hear_exit(it: On<Exited<Brawler>>, mut story: ResMut<Story>, restoring: Res<Restoring>) {
    assert!(!restoring.0);
    story.digest = digest((story.digest, it.state.name(), it.next.is_some()));
}

fn sync_test(distance: usize) -> App {
    let session =
        SessionBuilder::<Config>::new().with_num_players(2).unwrap().with_check_distance(distance);
    let mut app = peer(Session::SyncTest(session.start_synctest_session().unwrap()), 0);
    (0..FRAMES + 20).for_each(|_| app.update());
    app
}

fn checksums(app: &App) -> Vec<u128> {
    (1..FRAMES).map(|frame| app.world().resource::<Record>().checksums[&frame]).collect()
}

#[test]
fn a_sync_test_agrees_with_itself_and_with_one_that_rolls_back_less() {
    let [short, long] = [2, 7].map(sync_test);
    assert!(checksums(&short) == checksums(&long));
    assert!(long.world().resource::<Story>().spawned > 200);
}

/// The library's own socket takes only a fixed port, on every interface.
struct Loopback(UdpSocket);

impl NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        self.0.send_to(&postcard::to_allocvec(message).unwrap(), address).unwrap();
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let mut buffer = [0; 4_096];
        let receive = || {
            let (length, sender) = self.0.recv_from(&mut buffer).ok()?;
            Some((sender, postcard::from_bytes(&buffer[..length]).unwrap()))
        };
        std::iter::from_fn(receive).collect()
    }
}

#[test]
fn two_peers_that_mispredict_agree_on_every_confirmed_frame() {
    let sockets = [(); 2].map(|()| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
    let mut peers = [0, 1].map(|me| {
        sockets[me].set_nonblocking(true).unwrap();
        let session = SessionBuilder::<Config>::new()
            .with_disconnect_timeout(Duration::from_secs(600))
            .add_player(PlayerType::Local, me)
            .and_then(|it| {
                it.add_player(PlayerType::Remote(sockets[1 - me].local_addr().unwrap()), 1 - me)
            })
            .and_then(|it| it.start_p2p_session(Loopback(sockets[me].try_clone().unwrap())));
        peer(Session::P2P(session.unwrap()), 100 * me)
    });
    let is_through = |app: &App| app.world().resource::<ConfirmedFrameCount>().0 > FRAMES + 10;
    for turn in 0..10_000 {
        if peers.iter().all(is_through) {
            break;
        }
        // Each runs ahead of the other in turn.
        (0..1 + turn % 7).for_each(|_| peers[turn % 2].update());
    }
    assert!(checksums(&peers[0]) == checksums(&peers[1]));
    assert!(checksums(&peers[0]) == checksums(&sync_test(2)));
    assert!(peers.iter().all(|app| app.world().resource::<Record>().rollbacks > 20));
}
