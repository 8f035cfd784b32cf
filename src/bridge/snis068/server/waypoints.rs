//! A crew's waypoints, and what science has selected. Both are kept in the crew's states.

use super::*;
use crate::bridge::Policy;

pub(super) const NOTHING: Selection =
    Selection { selection_type: selection_type::OBJECT, target: NO_ID };

fn state(session: &Session, ship_id: u32, layout: &Layout) -> Option<Message> {
    Message::of(session.crew(ship_id).ok()?.states.latest(layout)?)
}

fn count(session: &Session, ship_id: u32) -> u8 {
    match state(session, ship_id, &layout::WAYPOINT_COUNT) {
        Some(Message::WaypointCount(list)) => list.count,
        _ => 0,
    }
}

fn selected_row(session: &Session, ship_id: u32) -> u32 {
    match state(session, ship_id, &layout::WAYPOINT_SELECTION) {
        Some(Message::WaypointSelection(selected)) => selected.row,
        _ => NO_ID,
    }
}

/// The object that is selected, if any.
pub(super) fn target(session: &Session, ship_id: u32) -> Option<u32> {
    match state(session, ship_id, &layout::SCI_SELECT_TARGET)? {
        Message::SciSelectTarget(Selection { selection_type: selection_type::OBJECT, target }) => {
            Some(target).filter(|&id| id != NO_ID)
        }
        _ => None,
    }
}

/// Each with its raw coordinates, so that it does not creep as the list is rewritten.
fn rows(session: &Session, ship_id: u32) -> Result<Vec<Exact>> {
    let rows = (0..count(session, ship_id).into())
        .map(|row| session.state(ship_id, &layout::WAYPOINT_ROW, row));
    rows.flatten().map(Exact::of).collect()
}

fn send_list(session: &mut Session, ship_id: u32, rows: Vec<Exact>, selected: u32) -> Result<()> {
    let mut list =
        vec![Message::WaypointCount(WaypointCount { count: rows.len() as u8 }).to_frame()?];
    for (number, mut row) in (0..).zip(rows) {
        if let Message::WaypointRow(waypoint) = &mut row.typed {
            waypoint.row = number;
        }
        list.push(row.encode_safely()?);
    }
    session.retain_states(ship_id, |state| state.layout().code != code::WAYPOINT_ROW);
    list.iter().for_each(|part| session.deliver(Audience::Crew(ship_id), part.frame()));
    tell(session, ship_id, &Message::WaypointSelection(WaypointSelection { row: selected }))
}

pub(super) fn add(session: &mut Session, ship_id: u32, Point { x, y, z }: Point) -> Result<()> {
    let mut rows = rows(session, ship_id)?;
    if rows.len() == MAX_WAYPOINTS {
        let full = format!("there are already {MAX_WAYPOINTS} waypoints");
        return Err(Error::new(ErrorKind::Limit, full));
    }
    rows.push(Exact::from(Message::WaypointRow(Waypoint { row: 0, x, y, z })));
    send_list(session, ship_id, rows, selected_row(session, ship_id))
}

pub(super) fn remove(
    session: &mut Session,
    ship_id: u32,
    WaypointRow { row }: WaypointRow,
) -> Result<()> {
    let (mut rows, gone) = (rows(session, ship_id)?, u32::from(row));
    if usize::from(row) >= rows.len() {
        return Err(no_such_waypoint(gone));
    }
    rows.remove(row.into());
    let selected = match selected_row(session, ship_id) {
        NO_ID => return send_list(session, ship_id, rows, NO_ID),
        selected if selected == gone => NO_ID,
        selected => selected - u32::from(selected > gone),
    };
    let selection = Selection { selection_type: selection_type::WAYPOINT, target: selected };
    show(session, ship_id, if selected == NO_ID { NOTHING } else { selection })?;
    send_list(session, ship_id, rows, selected)
}

/// Selecting the selected waypoint selects nothing.
pub(super) fn select(session: &mut Session, ship_id: u32, wanted: Selection) -> Result<()> {
    let (Selection { selection_type, target }, before) = (wanted, selected_row(session, ship_id));
    let (selection, row) = match selection_type {
        _ if target == NO_ID => (NOTHING, NO_ID),
        selection_type::WAYPOINT if target == before => (NOTHING, NO_ID),
        selection_type::WAYPOINT if target < count(session, ship_id).into() => (wanted, target),
        selection_type::WAYPOINT => return Err(no_such_waypoint(target)),
        _ if session.visible_object(ship_id, target).is_some_and(|it| !it.kind.is_on_deck()) => {
            (wanted, NO_ID)
        }
        _ => {
            let unseen = format!("the crew sees no object {target} in space");
            return Err(Error::new(ErrorKind::NotFound, unseen));
        }
    };
    show(session, ship_id, selection)?;
    if row != before {
        tell(session, ship_id, &Message::WaypointSelection(WaypointSelection { row }))?;
    }
    Ok(())
}

fn show(session: &mut Session, ship_id: u32, selection: Selection) -> Result<()> {
    let frame = Message::SciSelectTarget(selection).to_frame()?;
    let roles = Policy::of(frame.layout()).echo.map_or(ROLE_ALL, |echo| echo.roles);
    session.deliver(Audience::Roles { ship_id, roles }, frame.frame());
    Ok(())
}

fn no_such_waypoint(row: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("there is no waypoint {row}"))
}
