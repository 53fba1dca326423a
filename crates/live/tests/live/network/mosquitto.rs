//! Real Mosquitto with the shipped configuration on a loopback port, and real sockets to it.

use std::io::ErrorKind;
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command as Process, Stdio};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tungstenite::client::client_with_config;
use tungstenite::handshake::client::Response;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientHandshake, ClientRequestBuilder, HandshakeError, Message, WebSocket};

use super::{Broker, Happening, Socket, until};

const CONFIGURATION: &str = include_str!("../../../../../relay/mosquitto.conf");
const ACCESS: &str = include_str!("../../../../../relay/rooms.acl");

pub struct Mosquitto {
    port: u16,
    folder: PathBuf,
    process: Child,
}

impl Mosquitto {
    pub fn start() -> Self {
        let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [port, spare] = free.map(|listener| listener.local_addr().unwrap().port());
        let folder = env::temp_dir().join(format!("nim-relay-{port}"));
        fs::create_dir_all(&folder).unwrap();
        let configuration = CONFIGURATION
            .replace("listener 9001", &format!("listener {port}"))
            .replace("listener 9002", &format!("listener {spare}"));
        fs::write(folder.join("mosquitto.conf"), configuration).unwrap();
        fs::write(folder.join("rooms.acl"), ACCESS).unwrap();
        Self { port, process: launch(&folder, port), folder }
    }

    pub fn broker(&self) -> Rc<Loopback> {
        Rc::new(Loopback(self.port))
    }

    /// Kills it, and starts one that remembers nothing.
    pub fn restart(&mut self) {
        self.kill();
        self.process = launch(&self.folder, self.port);
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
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

fn launch(folder: &Path, port: u16) -> Child {
    let process = ["mosquitto", "/usr/sbin/mosquitto"].into_iter().find_map(|program| {
        let mut process = Process::new(program);
        process.args(["-c", "mosquitto.conf"]).current_dir(folder).stderr(Stdio::null());
        process.spawn().ok()
    });
    let process = process.expect("Mosquitto is not installed");
    until(&Loopback(port), "Mosquitto listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    process
}

/// A broker that listens on this port.
pub struct Loopback(pub u16);

type Handshake =
    Result<(WebSocket<TcpStream>, Response), HandshakeError<ClientHandshake<TcpStream>>>;

impl Loopback {
    /// A bare socket, which blocks.
    pub fn open(&self) -> Option<WebSocket<TcpStream>> {
        Some(self.shake_hands(false)?.ok()?.0)
    }

    fn shake_hands(&self, is_nonblocking: bool) -> Option<Handshake> {
        let stream = TcpStream::connect(("127.0.0.1", self.0)).ok()?;
        stream.set_nodelay(true).ok()?;
        stream.set_nonblocking(is_nonblocking).ok()?;
        let address = format!("ws://127.0.0.1:{}/", self.0).parse().ok()?;
        let request = ClientRequestBuilder::new(address).with_sub_protocol("mqtt");
        let small = WebSocketConfig::default().read_buffer_size(4096);
        Some(client_with_config(request, stream, Some(small)))
    }
}

impl Broker for Loopback {
    fn dial(&self) -> Box<dyn Socket> {
        Box::new(Wire { opening: Some(self.shake_hands(true)), socket: None })
    }

    fn now(&self) -> u64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_millis() as u64
    }

    fn idle(&self) {
        thread::sleep(Duration::from_millis(2));
    }
}

struct Wire {
    /// Mosquitto takes 200 ms over a handshake, so a crowd must not wait for each in turn.
    opening: Option<Option<Handshake>>,
    socket: Option<WebSocket<TcpStream>>,
}

impl Socket for Wire {
    fn send(&mut self, bytes: Vec<u8>) {
        // A dead socket shows at the next read.
        drop(self.socket.as_mut().map(|socket| socket.send(bytes.into())));
    }

    fn next(&mut self) -> Option<Happening> {
        match self.opening.take() {
            Some(Some(Ok((socket, _)))) => {
                self.socket = Some(socket);
                Some(Happening::Opened)
            }
            Some(Some(Err(HandshakeError::Interrupted(opening)))) => {
                self.opening = Some(Some(opening.handshake()));
                None
            }
            Some(_) => Some(Happening::Closed),
            None => match self.socket.as_mut()?.read() {
                Ok(Message::Binary(bytes)) => Some(Happening::Received(bytes.into())),
                Ok(_) => None,
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => None,
                Err(_) => self.socket.take().map(|_| Happening::Closed),
            },
        }
    }
}
