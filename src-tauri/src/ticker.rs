//! The tick thread. It is the only emitter, so snapshots leave in order.

use ferromino_store::Scores;

use crate::{host::Host, stage::Snapshot};

pub(crate) fn run(host: &Host, scores: &Scores, emit: impl Fn(&Snapshot)) {
    while let Some((snapshot, finished)) =
        host.tick(|stage| (stage.take_snapshot(), stage.take_finished()))
    {
        emit(&snapshot);
        for game in finished {
            let standing =
                host.with_notices(|notices| scores.add(&game.summary, &game.name, notices));
            host.command(|stage, _| stage.show_result(game.serial, standing));
        }
    }
}
