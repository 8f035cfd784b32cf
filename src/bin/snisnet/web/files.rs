//! The files of the pages, which are embedded in the program.

/// The page. Each `TOKEN` in it is replaced by the token.
pub const INDEX: &str = include_str!("pages/index.html");
pub const SVG: &str = "image/svg+xml";

macro_rules! files {
    ($($name:literal)+) => {
        static FILES: &[(&str, &str)] = &[$(($name, include_str!(concat!("pages/", $name)))),+];
    };
}

files! {
    "connection.js"
    "controls/button.js"
    "controls/field.js"
    "controls/log.js"
    "controls/panel.js"
    "controls/pointer.js"
    "controls/readout.js"
    "controls/slider.js"
    "controls/stick.js"
    "dom.js"
    "format.js"
    "frame/curtain.js"
    "frame/effects.js"
    "frame/header.js"
    "frame/help.js"
    "frame/mission.js"
    "frame/picker.js"
    "gamepad.js"
    "icon.svg"
    "icons.js"
    "keyboard.js"
    "main.js"
    "scope/charts.js"
    "scope/deck.js"
    "scope/dial.js"
    "scope/geometry.js"
    "scope/gunsight.js"
    "scope/map.js"
    "scope/motion.js"
    "scope/radar.js"
    "scope/scope.js"
    "scope/stars.js"
    "scope/symbols.js"
    "seat.js"
    "stations/advice.js"
    "stations/all.js"
    "stations/captain.js"
    "stations/comms.js"
    "stations/condition.js"
    "stations/contact-list.js"
    "stations/damcon.js"
    "stations/docking.js"
    "stations/engineering.js"
    "stations/navigation.js"
    "stations/science.js"
    "stations/weapons.js"
    "style/base.css"
    "style/controls.css"
    "style/frame.css"
    "style/stations.css"
}

/// The media type and the content of a file.
pub fn find(name: &str) -> Option<(&'static str, &'static str)> {
    let (_, content) = FILES.iter().find(|(known, _)| *known == name)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => SVG,
        _ => return None,
    };
    Some((media_type, content))
}
