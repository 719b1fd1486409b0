//! Puts the page together as one document. Its modules travel in an import map, so it needs neither
//! a bundler nor a second request.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Inspector;
use crate::format::chart::chart;

macro_rules! files {
    ($folder:literal, $extension:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../page/", $folder, $name, $extension)))),*]
    };
}

const MODULES: &[(&str, &str)] = files!("", ".js":
    "main" "dom" "numbers"
    "chart/diagram" "chart/drawing" "chart/fold" "chart/layout" "chart/lights" "chart/view" "chart/viewport"
    "data/attempts" "data/charts" "data/debug-text" "data/digest" "data/edit" "data/history" "data/memory"
    "data/saving" "data/session" "data/source" "data/story" "data/tuning" "data/ways"
    "panels/controls" "panels/header" "panels/notices" "panels/roster" "panels/setting-row" "panels/settings"
    "panels/values" "panels/ways" "panels/why"
    "timeline/lanes" "timeline/paint" "timeline/search" "timeline/transport"
);
const STYLES: &[(&str, &str)] =
    files!("style/", ".css": "base" "chart" "panels" "settings" "timeline" "ways");

/// A saved page is a copy of the library, so it carries the licence.
const DAGRE: &str = concat!(
    include_str!("../vendor/dagre/dagre.esm.js.LEGAL.txt"),
    include_str!("../vendor/dagre/dagre.esm.js"),
);

/// The page that asks the game for the recording.
pub(crate) fn live() -> String {
    let imports = MODULES.iter().chain(&[("dagre", DAGRE)]).map(|(name, source)| {
        // The browser's tools would otherwise name a module by all of its text.
        let source = format!("{source}\n//# sourceURL={name}.js");
        (
            format!("#{name}"),
            format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(source)),
        )
    });
    let map = json!({ "imports": Value::from_iter(imports) });
    let styles = String::from_iter(STYLES.iter().map(|(_, style)| *style));
    let assets = format!(
        "<style>{styles}</style>\n<script type=\"importmap\">{map}</script>\n\
         <script type=\"module\">import \"#main\";</script>"
    );
    include_str!("../page/index.html").replace("<!-- assets -->", &assets)
}

/// The page with the answer to each question that it would ask.
pub(crate) fn saved(inspector: &Inspector) -> String {
    let store = inspector.store();
    let overview = inspector.overview(&store);
    let characters = store.characters.iter();
    let characters =
        Vec::from_iter(characters.map(|(&id, it)| (id, it.graph, it.calls(0, usize::MAX))));
    drop(store);

    let mut answers = answer("overview", &json!(overview).to_string());
    for (id, graph, calls) in characters {
        answers += &answer(&format!("characters/{id}/chart"), &chart(&graph).to_string());
        answers += &answer(&format!("characters/{id}/calls"), &calls.json());
    }
    live().replace("<!-- recording -->", &answers)
}

fn answer(path: &str, json: &str) -> String {
    // In JSON a `<` can only be inside a string, and without one no text can end the element.
    let json = json.replace('<', "\\u003c");
    format!("<script type=\"application/json\" id=\"data:{path}\">{json}</script>\n")
}
