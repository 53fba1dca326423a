//! Real Mosquitto with the shipped configuration on a loopback port, and real sockets to it.
// The tests and the benchmarks each use a part.
#![allow(dead_code)]

use std::io::ErrorKind;
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command as Process, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use nim_live::{Client, Command, Event};
use tungstenite::client::client_with_config;
use tungstenite::handshake::MidHandshake;
use tungstenite::handshake::client::Response;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientHandshake, ClientRequestBuilder, HandshakeError, Message, WebSocket};

const CONFIGURATION: &str = include_str!("../../../../relay/mosquitto.conf");
const ACCESS: &str = include_str!("../../../../relay/rooms.acl");

/// Milliseconds since the first call.
pub fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}

/// Repeats a step until it says that it is done.
pub fn until(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

pub struct Mosquitto {
    pub port: u16,
    folder: PathBuf,
    process: Child,
}

impl Mosquitto {
    /// `None` where it is not installed, which `NIM_REQUIRE_RELAY` makes a failure.
    pub fn start() -> Option<Self> {
        let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [port, spare] = free.map(|listener| listener.local_addr().unwrap().port());
        let folder = env::temp_dir().join(format!("nim-relay-{port}"));
        fs::create_dir_all(&folder).unwrap();
        let configuration = CONFIGURATION
            .replace("listener 9001", &format!("listener {port}"))
            .replace("listener 9002", &format!("listener {spare}"));
        fs::write(folder.join("mosquitto.conf"), configuration).unwrap();
        fs::write(folder.join("rooms.acl"), ACCESS).unwrap();
        let Some(process) = launch(&folder, port) else {
            fs::remove_dir_all(folder).unwrap();
            assert!(env::var_os("NIM_REQUIRE_RELAY").is_none(), "Mosquitto is not installed");
            eprintln!("skipped: Mosquitto is not installed");
            return None;
        };
        Some(Self { port, folder, process })
    }

    /// Kills it, and starts one that remembers nothing.
    pub fn restart(&mut self) {
        self.kill();
        self.process = launch(&self.folder, self.port).unwrap();
    }

    /// The most memory that it has held, where Linux says.
    pub fn peak_kilobytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Drop for Mosquitto {
    fn drop(&mut self) {
        self.kill();
        fs::remove_dir_all(&self.folder).unwrap();
    }
}

fn launch(folder: &Path, port: u16) -> Option<Child> {
    let process = ["mosquitto", "/usr/sbin/mosquitto"].into_iter().find_map(|program| {
        let mut process = Process::new(program);
        process.args(["-c", "mosquitto.conf"]).current_dir(folder).stderr(Stdio::null());
        process.spawn().ok()
    })?;
    until("Mosquitto listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    Some(process)
}

/// Does for a [`Client`] what the browser's socket does.
pub struct Wire {
    port: u16,
    /// Mosquitto takes 200 ms over a handshake, so a crowd must not wait for each in turn.
    opening: Option<MidHandshake<ClientHandshake<TcpStream>>>,
    socket: Option<WebSocket<TcpStream>>,
}

type Handshake =
    Result<(WebSocket<TcpStream>, Response), HandshakeError<ClientHandshake<TcpStream>>>;

impl Wire {
    pub fn to(broker: &Mosquitto) -> Self {
        Self::to_port(broker.port)
    }

    /// To a broker that another program has started on loopback.
    pub fn to_port(port: u16) -> Self {
        Self { port, opening: None, socket: None }
    }

    /// Sends what is waiting and takes what has come, without blocking.
    pub fn pump(&mut self, client: &mut Client) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(opening) = self.opening.take() {
            self.follow(Some(opening.handshake()), client);
        }
        self.obey(client);
        while let Some(socket) = &mut self.socket {
            match socket.read() {
                Ok(Message::Binary(bytes)) => events.extend(client.received(&bytes, now())),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    break;
                }
                Err(_) => client.closed(now()),
            }
            self.obey(client);
        }
        client.tick(now());
        self.obey(client);
        events
    }

    fn obey(&mut self, client: &mut Client) {
        for command in client.commands() {
            match command {
                Command::Open => self.follow(self.dial(true), client),
                // A dead socket shows at the next read.
                Command::Send(bytes) => drop(self.socket.as_mut().map(|it| it.send(bytes.into()))),
                Command::Close => (self.opening, self.socket) = (None, None),
            }
        }
    }

    fn follow(&mut self, handshake: Option<Handshake>, client: &mut Client) {
        match handshake {
            Some(Ok((socket, _))) => {
                self.socket = Some(socket);
                client.opened();
            }
            Some(Err(HandshakeError::Interrupted(opening))) => self.opening = Some(opening),
            _ => client.closed(now()),
        }
        self.obey(client);
    }

    /// A bare socket to the broker, which blocks.
    pub fn open(&self) -> Option<WebSocket<TcpStream>> {
        Some(self.dial(false)?.ok()?.0)
    }

    fn dial(&self, is_nonblocking: bool) -> Option<Handshake> {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).ok()?;
        stream.set_nodelay(true).ok()?;
        stream.set_nonblocking(is_nonblocking).ok()?;
        let address = format!("ws://127.0.0.1:{}/", self.port).parse().ok()?;
        let request = ClientRequestBuilder::new(address).with_sub_protocol("mqtt");
        let small = WebSocketConfig::default().read_buffer_size(4096);
        Some(client_with_config(request, stream, Some(small)))
    }
}
