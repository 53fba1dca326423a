//! Live games and a class on real brokers, and what they cost each. `scripts/cluster` runs it, on Linux.

#[path = "../../live/tests/live/network/mod.rs"]
mod network;
#[path = "../tests/class/people.rs"]
mod people;
#[path = "../tests/class/school.rs"]
mod school;

use std::cell::{Cell, RefCell};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::{env, fs};

use network::crowd::{Crowd, MOVES};
use network::{Broker, Listener, Loopback, Mosquitto, Socket, Tab, hosted, until};
use nim_core::save::MemoryDisk;
use nim_core::{Level, Rng};
use nim_live::Purpose;
use school::School;

const GAMES: usize = 1_000;
const PUPILS: usize = 30;
/// More than `relay/mosquitto.conf` lets in.
const KNOCKING: u64 = 4_200;

/// One node of rmqttd, with every port on loopback.
struct Node {
    process: Child,
    folder: PathBuf,
}

impl Node {
    /// `ports` has each node's for devices, and for the other nodes.
    fn start(index: usize, ports: &[[u16; 2]]) -> Self {
        let ([own, rpc], id) = (ports[index], index + 1);
        let folder = env::temp_dir().join(format!("nim-node-{own}"));
        let plugins = &["rmqtt-retainer", "rmqtt-cluster-broadcast"][..ports.len()];
        let nodes =
            Vec::from_iter((1..).zip(ports).map(|(id, [_, rpc])| format!("{id}@127.0.0.1:{rpc}")));
        // With no TCP listener named, it would open one to the whole network.
        let settings = format!(
            "node.id = {id}\nnode.busy.check_enable = false\nrpc.server_addr = '127.0.0.1:{rpc}'\n\
             log.to = 'off'\nplugins.dir = '.'\nplugins.default_startups = {plugins:?}\n\
             [listener.tcp.unused]\naddr = '127.0.0.1:0'\n\
             [listener.ws.devices]\naddr = '127.0.0.1:{own}'\nallow_anonymous = true\nnodelay = true\nmax_handshaking_limit = 5000\n"
        );
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("rmqtt.toml"), settings).unwrap();
        fs::write(folder.join("rmqtt-retainer.toml"), "storage.type = 'ram'").unwrap();
        fs::write(
            folder.join("rmqtt-cluster-broadcast.toml"),
            format!("node_grpc_addrs = {nodes:?}\nnode_grpc_client_timeout = '2s'"),
        )
        .unwrap();
        let process = Command::new("rmqttd")
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .expect("rmqttd is not installed");
        let node = Self { process, folder };
        until(&Loopback(own), "rmqttd listens", || TcpStream::connect(("127.0.0.1", own)).is_ok());
        node
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        fs::remove_dir_all(&self.folder).unwrap();
    }
}

/// Gives each connection to the next node that is up, so the two of a game are on different ones.
struct Balancer {
    ports: RefCell<Vec<u16>>,
    dialled: Cell<usize>,
}

impl Broker for Balancer {
    fn dial(&self) -> Box<dyn Socket> {
        let ports = self.ports.borrow();
        Loopback(ports[self.dialled.replace(self.dialled.get() + 1) % ports.len()]).dial()
    }

    fn now(&self) -> u64 {
        Loopback(0).now()
    }

    fn idle(&self) {
        Loopback(0).idle();
    }
}

/// The milliseconds of processor time that some processes have had, and their kilobytes of memory.
fn usage(processes: &[u32]) -> [u64; 2] {
    let field = |process: &u32, index: usize| {
        fs::read_to_string(format!("/proc/{process}/stat"))
            .unwrap()
            .split(' ')
            .nth(index)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let total = |index| processes.iter().map(|process| field(process, index)).sum::<u64>();
    [(total(13) + total(14)) * 10, total(23) * 4]
}

/// Half of each game is played and measured, then comes the accident, and then the other half.
fn games(name: &str, broker: &Rc<dyn Broker>, processes: &[u32], accident: impl FnOnce()) {
    let [_, idle] = usage(processes);
    let mut crowd = Crowd::seated(broker, GAMES);
    let [before, _] = usage(processes);
    crowd.play_to(&**broker, MOVES / 2);
    let [after, busy] = usage(processes);
    accident();
    let start = broker.now();
    crowd.play_to(&**broker, MOVES);
    let (each_move, each_device) =
        ((after - before) * 1000 / (GAMES * MOVES / 2) as u64, (busy - idle) / (2 * GAMES) as u64);
    println!(
        "| {name} | {each_move} µs | {each_device} KB | {} | {:.1} s |",
        crowd.dropped(),
        (broker.now() - start) as f64 / 1000.0
    );
}

/// Every pupil does a task, and then plays a round in the middle of which comes the accident.
fn class(name: &str, broker: &Rc<dyn Broker>, accident: impl FnOnce()) {
    let (mut school, rng) =
        (School::seated(broker.clone(), PUPILS), RefCell::new(Rng::with_seed(1)));
    (1..).zip(&mut school.tablets).for_each(|(pupil, tablet)| tablet.answer(pupil, 0, "* A3"));
    school.next_round(&mut rng.borrow_mut());
    let play = |it: &mut School| {
        (1..)
            .zip(&mut it.tablets)
            .map(|(pupil, tablet)| tablet.compete(pupil, Level::Easy, &mut rng.borrow_mut()))
            .filter(|&moved| moved)
            .count()
    };
    school.until("the round has begun", |it| play(it) > 0);
    accident();
    let start = broker.now();
    school.until("every result and all the work is in", |it| {
        play(it) == 0
            && it.marks().rounds.latest().unwrap().unfinished() == 0
            && it.marks().hand_ins().iter().all(|work| work.age == 2)
    });
    println!(
        "A class of {PUPILS} on {name} lost nothing, and finished in {:.1} s.",
        (broker.now() - start) as f64 / 1000.0
    );
}

/// With more than one node, the accident is that the second is killed.
fn on_rmqttd(nodes: usize, run: impl FnOnce(&Rc<dyn Broker>, &[u32], Box<dyn FnOnce() + '_>)) {
    let free = Vec::from_iter(
        (0..nodes).map(|_| [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap())),
    );
    let ports = Vec::from_iter(
        free.into_iter().map(|pair| pair.map(|listener| listener.local_addr().unwrap().port())),
    );
    let mut nodes = Vec::from_iter((0..nodes).map(|index| Node::start(index, &ports)));
    let balancer = Rc::new(Balancer {
        ports: RefCell::new(ports.iter().map(|[own, _]| *own).collect()),
        dialled: Cell::new(0),
    });
    let (broker, processes): (Rc<dyn Broker>, Vec<_>) =
        (balancer.clone(), nodes.iter().map(|node| node.process.id()).collect());
    let accident = || {
        nodes.truncate(1);
        balancer.ports.borrow_mut().truncate(1);
    };
    run(&broker, &processes, Box::new(accident));
}

fn cap() {
    let mosquitto = Mosquitto::start();
    let (broker, mut tabs) = (mosquitto.broker(), Vec::new());
    for seed in 0..KNOCKING {
        let (mut tab, room) = (
            Tab::new(broker.clone(), MemoryDisk::default(), |_, _| (), seed),
            hosted(Purpose::Game, seed).0,
        );
        tab.show(room.code(), |_| Listener::new(&room));
        tabs.push((tab, room.code()));
        if seed % 100 == 99 {
            tabs.iter_mut().for_each(|(tab, _)| tab.pump());
        }
    }
    let start = broker.now();
    until(&*broker, "all have tried", || {
        tabs.iter_mut().for_each(|(tab, _)| tab.pump());
        broker.now() > start + 15_000
    });
    let online = tabs
        .iter()
        .filter(|(tab, code)| tab.board.connection::<Listener>(*code).is_online())
        .count();
    println!("Of {KNOCKING} devices, Mosquitto let in {online}.");
}

fn main() {
    println!(
        "| {GAMES} games on | processor time for a move | memory for a device | connections made again | the second half |\n|---|---|---|---|---|"
    );
    let mosquitto = Mosquitto::start();
    games("Mosquitto", &(mosquitto.broker() as Rc<dyn Broker>), &[mosquitto.process_id()], || ());
    drop(mosquitto);
    let clusters = [(1, "one node of rmqttd"), (2, "two nodes, of which one is killed")];
    for (nodes, name) in clusters {
        on_rmqttd(nodes, |broker, processes, accident| games(name, broker, processes, accident));
    }
    for (nodes, name) in clusters {
        on_rmqttd(nodes, |broker, _, accident| class(name, broker, accident));
    }
    cap();
}
