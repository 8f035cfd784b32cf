//! The driver that joins the three sides: HTTP, the pages and the game.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde_json::{Map, Value};
use snisnet::fair_share::Shares;
use snisnet::net::tcp::Stream;
use snisnet::net::{Driver, Io, Ready};
use snisnet::rate_limiter::RateLimiter;
use snisnet::{Result, VERSION};
use tungstenite::protocol::frame::coding::CloseCode;

use super::contacts::Look;
use super::feed::{Common, Feed, UNUSED_READINGS};
use super::game::Game;
use super::http::HttpServer;
use super::page::Page;
use super::post::Post;
use super::socket::Farewell;
use crate::crew::CrewFlags;
use crate::{output, readouts};

pub const MAX_PAGES: usize = 64;
/// While the game sends no ticks, pages get a state this often, so that they know the gateway lives.
const IDLE_PERIOD: Duration = Duration::from_millis(200);
/// Pages that come and go in a loop may log this many lines, and then one a second.
const LOG_BURST: u32 = 2 * MAX_PAGES as u32;
const FULL: Farewell = "the gateway is full";

/// Everything that `snisnet web` runs on its one event loop.
pub struct Gateway {
    pub http: HttpServer,
    pub game: Game,
    /// The pages, oldest first.
    pages: Vec<Page>,
    last_page_id: u64,
    /// The feed of each post that has a page.
    feeds: HashMap<Post, Feed>,
    common: Common,
    /// How many states have been published.
    round: usize,
    last_published: Instant,
    log_lines: RateLimiter,
}

impl Gateway {
    pub fn new(http: HttpServer, game: Game, now: Instant) -> Self {
        Self {
            http,
            game,
            pages: Vec::new(),
            last_page_id: 0,
            feeds: HashMap::new(),
            common: Common::default(),
            round: 0,
            last_published: now,
            log_lines: RateLimiter::one_every(Duration::from_secs(1), LOG_BURST, now),
        }
    }

    /// Passes on to the pages what the game has sent. Fails if the station has ended for good.
    pub fn relay(&mut self, io: &mut Io, flags: &CrewFlags, now: Instant) -> Result<()> {
        let news = self.game.take_events(flags, now)?;
        for (page_id, cause) in news.failures {
            self.for_each_page(io, now, |page, _| {
                if page.id == page_id { page.refuse(&cause) } else { Ok(()) }
            });
        }
        if news.has_ticked {
            self.publish(io, now);
        }
        Ok(())
    }

    /// Closes every page, which also lets go of its sticks.
    pub fn dismiss_pages(&mut self, io: &mut Io, now: Instant) {
        self.for_each_page(io, now, |_, _| Err("the gateway is stopping"));
    }

    fn publish(&mut self, io: &mut Io, now: Instant) {
        self.last_published = now;
        let happenings = self.game.take_happenings();
        let mut feeds = std::mem::take(&mut self.feeds);
        feeds.retain(|post, _| self.pages.iter().any(|page| page.post == *post));
        if self.pages.is_empty() {
            return;
        }
        for page in &self.pages {
            feeds.entry(page.post).or_insert_with(|| Feed::new(page.post));
        }
        let mut common = std::mem::take(&mut self.common);
        common.advance(&self.common_state(now));
        self.round = self.round.wrapping_add(1);
        let look = Look::new(self.game.station(), self.round);
        for feed in feeds.values_mut() {
            feed.advance(&self.game, &look, &mut common, &happenings);
        }
        self.for_each_page(io, now, |page, _| page.show(&feeds[&page.post], &common));
        (self.feeds, self.common) = (feeds, common);
    }

    fn common_state(&self, now: Instant) -> Map<String, Value> {
        let mut guests = Map::new();
        for name in self.pages.iter().filter_map(|page| page.post.name()) {
            let count = guests.entry(name).or_insert(Value::Null);
            *count = (count.as_u64().unwrap_or(0) + 1).into();
        }
        let mut ship = readouts::ship(self.game.station());
        if let Some(ship) = &mut ship {
            ship.retain(|name, _| !UNUSED_READINGS.contains(&name.as_str()));
        }
        Map::from_iter([
            ("version".into(), VERSION.into()),
            ("game".into(), self.game.phase(now)),
            ("guests".into(), guests.into()),
            ("tick".into(), self.game.station().status().ticks.into()),
            ("ship".into(), ship.into()),
        ])
    }

    /// Seats a new page. If all places are taken, the address that has far more than the newcomer's
    /// gives up its newest.
    fn admit(&mut self, io: &mut Io, stream: Stream, now: Instant) {
        self.last_page_id += 1;
        let page = Page::new(self.last_page_id, stream, now);
        if self.pages.len() >= MAX_PAGES {
            let donor = Shares::count(self.pages.iter().map(Page::ip)).donor_for(page.ip());
            let Some(index) = self.pages.iter().rposition(|it| Some(it.ip()) == donor) else {
                return self.close(io, page, FULL, now);
            };
            let displaced = self.pages.remove(index);
            self.close(io, displaced, FULL, now);
        }
        self.log(now, format_args!("a page opened on {}", page.ip()));
        self.pages.push(page);
    }

    /// Calls `act` for each page, and closes those for which it fails.
    fn for_each_page(
        &mut self,
        io: &mut Io,
        now: Instant,
        mut act: impl FnMut(&mut Page, &mut Game) -> Result<(), Farewell>,
    ) {
        let mut index = 0;
        while let Some(page) = self.pages.get_mut(index) {
            if let Err(farewell) = act(page, &mut self.game) {
                let page = self.pages.remove(index);
                self.close(io, page, farewell, now);
            } else {
                index += 1;
            }
        }
    }

    fn close(&mut self, io: &mut Io, mut page: Page, farewell: Farewell, now: Instant) {
        self.log(now, format_args!("a page on {} has gone: {farewell}", page.ip()));
        page.release_sticks(&mut self.game);
        let code = if farewell == FULL { CloseCode::Again } else { CloseCode::Away };
        self.http.close(io, page.socket.close(code, farewell), now);
    }

    fn log(&mut self, now: Instant, line: std::fmt::Arguments) {
        if self.log_lines.take(now) {
            output::note(line);
        }
    }

    fn idle_deadline(&self) -> Option<Instant> {
        (!self.pages.is_empty()).then(|| self.last_published + IDLE_PERIOD)
    }
}

impl Driver for Gateway {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.game.driver.on_ready(io, ready, now);
        self.http.on_ready(ready, now);
        for page in &mut self.pages {
            page.socket.stream_mut().on_ready(ready);
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        // The pages go first, so that their commands leave for the game in this same call.
        self.for_each_page(io, now, |page, game| {
            if page.deadline(now) <= now { page.advance(game, now) } else { Ok(()) }
        });
        self.game.driver.advance(io, now);
        for stream in self.http.advance(io, now) {
            self.admit(io, stream, now);
        }
        if self.idle_deadline().is_some_and(|due| now >= due) && !self.has_events() {
            self.publish(io, now);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let others =
            [self.game.driver.deadline(now), self.http.deadline(now), self.idle_deadline()];
        self.pages.iter().map(|page| page.deadline(now)).chain(others.into_iter().flatten()).min()
    }

    fn has_events(&self) -> bool {
        self.game.driver.has_events()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.game.driver.shut_down(io, now);
    }
}
