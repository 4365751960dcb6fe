//! The one stack of screens. The menu is at its bottom, and only its top runs and takes keys.

use ferromino_engine::Micros;

use crate::{
    ScreenId, Visit,
    screens::{Demo, Screen},
};

#[derive(Debug)]
pub(crate) struct Stack {
    /// From the menu up, so never empty.
    screens: Vec<(ScreenId, Screen)>,
    visit: Visit,
}

impl Default for Stack {
    fn default() -> Stack {
        let menu = (ScreenId::default(), Screen::Menu(Demo::default()));
        Stack { screens: vec![menu], visit: Visit::default() }
    }
}

impl Stack {
    pub(crate) fn visit(&self) -> Visit {
        self.visit
    }

    pub(crate) fn top_id(&self) -> ScreenId {
        self.screens[self.screens.len() - 1].0
    }

    pub(crate) fn top(&self) -> &Screen {
        &self.screens[self.screens.len() - 1].1
    }

    pub(crate) fn top_mut(&mut self) -> &mut Screen {
        let top = self.screens.len() - 1;
        &mut self.screens[top].1
    }

    /// From the menu up.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (ScreenId, &Screen)> {
        self.screens.iter().map(|(id, screen)| (*id, screen))
    }

    /// From the menu up.
    pub(crate) fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Screen> {
        self.screens.iter_mut().map(|(_, screen)| screen)
    }

    pub(crate) fn get_mut(&mut self, id: ScreenId) -> Option<&mut Screen> {
        self.screens.iter_mut().find(|(other, _)| *other == id).map(|(_, screen)| screen)
    }

    /// The uppermost screen that `is_wanted`.
    pub(crate) fn find(&self, is_wanted: impl Fn(&Screen) -> bool) -> Option<ScreenId> {
        self.iter().rfind(|(_, screen)| is_wanted(screen)).map(|(id, _)| id)
    }

    pub(crate) fn push(&mut self, now: Micros, screen: Screen) -> ScreenId {
        self.top_mut().cover(now);
        self.visit.0 += 1;
        self.screens.push((ScreenId(self.visit.0), screen));
        self.top_id()
    }

    /// `None` on the menu, which stays.
    pub(crate) fn pop(&mut self) -> Option<Screen> {
        if self.screens.len() == 1 {
            return None;
        }
        self.visit.0 += 1;
        self.screens.pop().map(|(_, screen)| screen)
    }
}
