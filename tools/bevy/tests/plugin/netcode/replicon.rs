use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy_replicon::prelude::*;
use bevy_replicon::test_app::ServerTestAppExt;
use multistate_bevy::{Fresh, MachineCommands, MachinePlugin};

use super::brawl::{Armour, Body, Brawler, BrawlerEvent};

#[test]
fn a_clients_machine_equals_the_servers_in_each_step() {
    let [mut server, mut client] = [true, false].map(|is_server| {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins.set(crate::sentry::threads()),
            StatesPlugin,
            RepliconPlugins.set(ServerPlugin::new(PostUpdate)),
        ));
        if is_server {
            app.add_plugins(MachinePlugin::<Brawler, Body>::new().in_schedule(Update));
        }
        app.replicate::<Brawler>().finish();
        app
    });
    server.connect_client(&mut client);
    let brawler =
        server.world_mut().spawn((Fresh::<Brawler>::default(), Armour(0), Replicated)).id();
    let mut copies = client.world_mut().query::<&Brawler>();
    for step in 0..200 {
        if step % 11 == 0 {
            server.world_mut().entity_mut(brawler).handle::<Brawler>(BrawlerEvent::Struck);
        }
        server.update();
        server.exchange_with_client(&mut client);
        client.update();
        server.exchange_with_client(&mut client);
        assert_eq!(copies.single(client.world()).ok(), server.world().get(brawler), "step {step}");
    }
}
