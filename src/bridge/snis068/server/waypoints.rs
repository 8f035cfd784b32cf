//! A crew's waypoints, and what its science station has selected. Both are stored as states.

use super::*;
use crate::bridge::Policy;

pub(super) const NOTHING: Selection =
    Selection { selection_type: selection_type::OBJECT, target: NO_ID };

fn state(bridge: &Bridge, ship_id: u32, layout: &Layout) -> Option<Message> {
    Message::of(bridge.states(ship_id).rfind(|state| state.layout().code == layout.code)?)
}

fn count(bridge: &Bridge, ship_id: u32) -> u8 {
    match state(bridge, ship_id, &layout::WAYPOINT_COUNT) {
        Some(Message::WaypointCount(list)) => list.count,
        _ => 0,
    }
}

fn selected_row(bridge: &Bridge, ship_id: u32) -> u32 {
    match state(bridge, ship_id, &layout::WAYPOINT_SELECTION) {
        Some(Message::WaypointSelection(selected)) => selected.row,
        _ => NO_ID,
    }
}

/// The object that is selected, if any.
pub(super) fn selected_object(bridge: &Bridge, ship_id: u32) -> Option<u32> {
    match state(bridge, ship_id, &layout::SCI_SELECT_TARGET)? {
        Message::SciSelectTarget(Selection { selection_type: selection_type::OBJECT, target }) => {
            Some(target).filter(|&id| id != NO_ID)
        }
        _ => None,
    }
}

/// The waypoints with their wire integers, so that they do not drift as the list is sent again.
fn rows(bridge: &Bridge, ship_id: u32) -> Result<Vec<Exact>> {
    let rows = (0..count(bridge, ship_id).into())
        .map(|row| bridge.state(ship_id, &layout::WAYPOINT_ROW, row));
    rows.flatten().map(Exact::of).collect()
}

fn send_list(bridge: &mut Bridge, ship_id: u32, rows: Vec<Exact>, selected: u32) -> Result<()> {
    let mut list =
        vec![Message::WaypointCount(WaypointCount { count: rows.len() as u8 }).to_frame()?];
    for (number, mut row) in (0..).zip(rows) {
        if let Message::WaypointRow(waypoint) = &mut row.typed {
            waypoint.row = number;
        }
        list.push(row.typed.encode_safely(&row.raw)?);
    }
    bridge.remove_states(ship_id, &layout::WAYPOINT_ROW);
    for part in &list {
        bridge.send(Audience::Crew(ship_id), part.frame());
    }
    send_to_crew(bridge, ship_id, &Message::WaypointSelection(WaypointSelection { row: selected }))
}

pub(super) fn add(bridge: &mut Bridge, ship_id: u32, Point { x, y, z }: Point) -> Result<()> {
    let mut rows = rows(bridge, ship_id)?;
    check_room(rows.len(), MAX_WAYPOINTS, "waypoints")?;
    rows.push(Exact {
        typed: Message::WaypointRow(Waypoint { row: 0, x, y, z }),
        raw: Raw::default(),
    });
    send_list(bridge, ship_id, rows, selected_row(bridge, ship_id))
}

pub(super) fn remove(
    bridge: &mut Bridge,
    ship_id: u32,
    WaypointRow { row }: WaypointRow,
) -> Result<()> {
    let (mut rows, gone) = (rows(bridge, ship_id)?, u32::from(row));
    if usize::from(row) >= rows.len() {
        return Err(no_such_waypoint(gone));
    }
    rows.remove(row.into());
    let selected = match selected_row(bridge, ship_id) {
        NO_ID => return send_list(bridge, ship_id, rows, NO_ID),
        selected if selected == gone => NO_ID,
        selected => selected - u32::from(selected > gone),
    };
    let selection = Selection { selection_type: selection_type::WAYPOINT, target: selected };
    send_selection(bridge, ship_id, if selected == NO_ID { NOTHING } else { selection })?;
    send_list(bridge, ship_id, rows, selected)
}

/// Selecting the waypoint that is already selected clears the selection.
pub(super) fn select(bridge: &mut Bridge, ship_id: u32, wanted: Selection) -> Result<()> {
    let (Selection { selection_type, target }, before) = (wanted, selected_row(bridge, ship_id));
    let (selection, row) = match selection_type {
        _ if target == NO_ID => (NOTHING, NO_ID),
        selection_type::WAYPOINT if target == before => (NOTHING, NO_ID),
        selection_type::WAYPOINT if target < count(bridge, ship_id).into() => (wanted, target),
        selection_type::WAYPOINT => return Err(no_such_waypoint(target)),
        _ if bridge.sees_in_space(ship_id, target) => (wanted, NO_ID),
        _ => {
            let unseen = format!("the crew sees no object {target} in space");
            return Err(Error::new(ErrorKind::NotFound, unseen));
        }
    };
    send_selection(bridge, ship_id, selection)?;
    if row != before {
        send_to_crew(bridge, ship_id, &Message::WaypointSelection(WaypointSelection { row }))?;
    }
    Ok(())
}

fn send_selection(bridge: &mut Bridge, ship_id: u32, selection: Selection) -> Result<()> {
    let frame = Message::SciSelectTarget(selection).to_frame()?;
    let roles = Policy::of(frame.layout()).echo.map_or(ROLE_ALL, |echo| echo.roles);
    bridge.send(Audience::Roles { crew_id: ship_id, roles }, frame.frame());
    Ok(())
}

fn no_such_waypoint(row: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("there is no waypoint {row}"))
}
