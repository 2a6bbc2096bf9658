//! Headless Chromium, driven through its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use base64::Engine;
use image::RgbaImage;
use serde_json::{Value, json};

/// Chromium takes its pipe on descriptors 3 and 4, and will not keep its sandbox as root.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --hide-scrollbars --remote-debugging-pipe "$@" 3<&0 4>&1 >/dev/null"#;

#[derive(Clone, Copy, Debug)]
pub enum Pointer {
    Mouse,
    Finger,
}

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn new(width: u32, height: u32) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut launch = Command::new("sh");
        launch
            .args(["-c", LAUNCH, "sh"])
            .arg(format!("--user-data-dir={}", profile.path().display()));
        let mut process = launch
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, replies, session: None, _profile: profile };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call(
            "Target.attachToTarget",
            json!({"targetId": target["targetId"], "flatten": true}),
        );
        browser.session = Some(attached["sessionId"].clone());
        browser.resize(width, height);
        browser
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        let mut request = json!({"id": 1, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        write!(self.process.stdin.as_ref().unwrap(), "{request}\0").unwrap();
        let mut messages = (&mut self.replies)
            .split(0)
            .map(|bytes| serde_json::from_slice::<Value>(&bytes.unwrap()).unwrap());
        let mut reply =
            messages.find(|message| message["id"] == 1).expect("chromium is on the PATH");
        assert!(reply["error"].is_null(), "{reply}");
        reply["result"].take()
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}),
        );
        // The page lays itself out again in the next frame.
        self.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    pub fn open(&mut self, page: &Path) {
        self.call("Page.navigate", json!({"url": "about:blank"}));
        self.wait_for("location.protocol == 'about:'");
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        self.wait_for("location.protocol == 'file:' && document.readyState == 'complete'");
    }

    pub fn reload(&mut self) {
        self.eval("window.isOld = true");
        self.call("Page.reload", json!({}));
        self.wait_for("!window.isOld && document.readyState == 'complete'");
    }

    pub fn enable_touch(&mut self) {
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
    }

    pub fn prefer_reduced_motion(&mut self) {
        let feature = json!({"name": "prefers-reduced-motion", "value": "reduce"});
        self.call("Emulation.setEmulatedMedia", json!({"features": [feature]}));
    }

    pub fn text(&mut self, selector: &str) -> String {
        let text = self.eval(&format!("document.querySelector('{selector}').textContent"));
        text.as_str().unwrap().into()
    }

    /// The role and name of each thing that a screen reader is told of.
    pub fn spoken(&mut self) -> Vec<[String; 2]> {
        let tree = self.call("Accessibility.getFullAXTree", json!({}));
        let nodes = tree["nodes"].as_array().unwrap().iter();
        let said = |node: &Value| {
            ["role", "name"].map(|key| node[key]["value"].as_str().unwrap_or_default().into())
        };
        nodes.filter(|node| node["ignored"] == false).map(said).collect()
    }

    /// Whether all of these elements that show lie within the window.
    pub fn has_in_view(&mut self, selectors: &str) -> bool {
        let inside = "r => r.height > 15 && r.x >= 0 && r.y >= 0 && r.right <= innerWidth && r.bottom <= innerHeight";
        self.eval(&format!(
            "[...document.querySelectorAll('{selectors}')].filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect()).every({inside})"
        )) == true
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        let request =
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        self.call("Runtime.evaluate", request)["result"]["value"].take()
    }

    pub fn wait_for(&mut self, condition: &str) {
        let holds = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.eval(condition) == true
        });
        assert!(holds, "{condition}");
    }

    pub fn press(&mut self, key: &str) {
        self.hold(key, 0);
    }

    /// With its code and text, a key also does what the browser has it do.
    pub fn hold(&mut self, key: &str, repeats: usize) {
        let named = ["PageUp", "PageDown", "End", "Home", "ArrowLeft", "ArrowUp", "ArrowRight"];
        let (code, text) = match (named.iter().position(|&name| name == key), key) {
            (Some(index), _) => (33 + index, ""),
            (None, "Enter") => (13, "\r"),
            (None, "Escape") => (27, ""),
            (None, "+" | "-") => (0, key),
            (None, _) => (key.to_uppercase().as_bytes()[0].into(), key),
        };
        let mut event =
            json!({"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "text": text});
        for repeat in 0..=repeats {
            event["autoRepeat"] = json!(repeat > 0);
            self.call("Input.dispatchKeyEvent", event.clone());
        }
        event["type"] = json!("keyUp");
        self.call("Input.dispatchKeyEvent", event);
    }

    /// A point at a share of an element's width.
    pub fn point(&mut self, selector: &str, across: f64) -> Value {
        self.eval(&format!("(r => ({{x: r.x + r.width * {across}, y: r.y + r.height / 2}}))(document.querySelector('{selector}').getBoundingClientRect())"))
    }

    pub fn click(&mut self, selector: &str, across: f64) {
        let point = self.point(selector, across);
        self.trace(Pointer::Mouse, &[point]);
    }

    /// Presses on the first element, passes over the rest, and lets go on the last.
    pub fn stroke(&mut self, pointer: Pointer, selectors: &[&str]) {
        let points: Vec<Value> = selectors.iter().map(|own| self.point(own, 0.5)).collect();
        self.trace(pointer, &points);
    }

    pub fn trace(&mut self, pointer: Pointer, points: &[Value]) {
        let (first, last) = (&points[0], &points[points.len() - 1]);
        let moves = points[1..].iter().map(|point| (1, point));
        for (phase, point) in [(0, first)].into_iter().chain(moves).chain([(2, last)]) {
            match pointer {
                Pointer::Mouse => {
                    let kind = ["mousePressed", "mouseMoved", "mouseReleased"][phase];
                    self.call("Input.dispatchMouseEvent", json!({"type": kind, "x": point["x"], "y": point["y"], "button": "left", "buttons": u8::from(phase < 2), "clickCount": 1}))
                }
                Pointer::Finger => {
                    let kind = ["touchStart", "touchMove", "touchEnd"][phase];
                    let touches = if phase < 2 { vec![point] } else { Vec::new() };
                    self.call(
                        "Input.dispatchTouchEvent",
                        json!({"type": kind, "touchPoints": touches}),
                    )
                }
            };
        }
    }

    /// The top left corner of the page.
    pub fn screenshot(&mut self, width: u32, height: u32) -> RgbaImage {
        let shot = self.call("Page.captureScreenshot", json!({}));
        let png = base64::prelude::BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        image::load_from_memory(&png).unwrap().crop(0, 0, width, height).into_rgba8()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It quits when its pipe closes.
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}
