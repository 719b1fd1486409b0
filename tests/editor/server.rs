//! As much of an editor as it takes to ask rust-analyzer for completions.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

pub(crate) struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
    file: String,
    edits: u32,
}

impl Server {
    /// Returns once the crate in that folder has been loaded.
    pub(crate) fn start(folder: &Path) -> Self {
        let mut command = Command::new("rust-analyzer");
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().expect("rust-analyzer is installed");
        let output = BufReader::new(process.stdout.take().unwrap());
        let root = format!("file://{}", folder.display());
        let mut server = Self { process, output, file: format!("{root}/src/main.rs"), edits: 0 };

        let editor = json!({
            "rootUri": root,
            "capabilities": { "experimental": { "serverStatusNotification": true } },
            "initializationOptions": { "checkOnSave": false, "cachePriming": { "enable": false } },
        });
        server.ask("initialize", editor);
        server.send(json!({ "method": "initialized", "params": {} }));
        let status = server.wait_for(|message| message["params"]["quiescent"] == true);
        assert_eq!(status["params"]["health"], "ok", "{status}");
        let file = json!({ "uri": server.file, "languageId": "rust", "version": 0, "text": "" });
        server
            .send(json!({ "method": "textDocument/didOpen", "params": { "textDocument": file } }));
        server
    }

    /// What is on offer at the `$` in this text of `main.rs`.
    pub(crate) fn completions(&mut self, source: &str) -> Vec<String> {
        self.edits += 1;
        let edit = json!({
            "textDocument": { "uri": self.file, "version": self.edits },
            "contentChanges": [{ "text": source.replace('$', "") }],
        });
        self.send(json!({ "method": "textDocument/didChange", "params": edit }));

        let cursor = source
            .lines()
            .enumerate()
            .find_map(|(line, text)| Some(json!({ "line": line, "character": text.find('$')? })));
        let place = json!({ "textDocument": { "uri": self.file }, "position": cursor });
        let answer = self.ask("textDocument/completion", place);
        let items = answer["result"]["items"].as_array().into_iter().flatten();
        items.filter_map(|item| Some(item["filterText"].as_str()?.to_owned())).collect()
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        let id = self.edits;
        self.send(json!({ "id": id, "method": method, "params": params }));
        self.wait_for(|message| message["id"] == id && message["method"].is_null())
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let (text, input) = (message.to_string(), self.process.stdin.as_mut().unwrap());
        write!(input, "Content-Length: {}\r\n\r\n{text}", text.len()).unwrap();
    }

    fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut lines = self.output.by_ref().lines().map(Result::unwrap);
            let header = lines.next().expect("the server runs");
            let length = header.trim_start_matches("Content-Length: ").parse().unwrap();
            lines.find(String::is_empty);
            let message = serde_json::from_reader(self.output.by_ref().take(length)).unwrap();
            if is_it(&message) {
                return message;
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
