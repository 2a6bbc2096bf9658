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
        let mut browser = Self {
            process,
            replies,
            session: None,
            _profile: profile,
        };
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
        let mut reply = messages
            .find(|message| message["id"] == 1)
            .expect("chromium is on the PATH");
        assert!(reply["error"].is_null(), "{reply}");
        reply["result"].take()
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}),
        );
    }

    pub fn open(&mut self, page: &Path) {
        self.call(
            "Page.navigate",
            json!({"url": format!("file://{}", page.display())}),
        );
        self.wait_for("location.protocol == 'file:' && document.readyState == 'complete'");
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
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
    }

    /// Clicks at a share of an element's width.
    pub fn click(&mut self, selector: &str, across: f64) {
        let place = self.eval(&format!("(r => [r.x + r.width * {across}, r.y + r.height / 2])(document.querySelector('{selector}').getBoundingClientRect())"));
        for kind in ["mousePressed", "mouseReleased"] {
            self.call("Input.dispatchMouseEvent", json!({"type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1}));
        }
    }

    /// The top left corner of the page.
    pub fn screenshot(&mut self, width: u32, height: u32) -> RgbaImage {
        let shot = self.call("Page.captureScreenshot", json!({}));
        let png = base64::prelude::BASE64_STANDARD
            .decode(shot["data"].as_str().unwrap())
            .unwrap();
        image::load_from_memory(&png)
            .unwrap()
            .crop(0, 0, width, height)
            .into_rgba8()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It quits when its pipe closes.
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}
