#include "session/move_pipeline.hpp"

namespace sg {

void MovePipeline::commit(AppliedMove move) {
    const Timestamp now = services_.clock();
    const auto transaction = [rows = std::move(move.rows), awards = move.awards, now](Database& db) {
        rows(db);
        for (const std::string_view id : awards) save_achievement(db, std::string(id), now);
    };
    unsaved_ += 1;
    services_.saves.write(transaction, [this, move = std::move(move), now, game = game_] {
        unsaved_ -= 1;
        services_.achievements.add(move.awards, now);
        if (move.count) move.count();
        if (move.reveal && game == game_) move.reveal();
    });
}

}  // namespace sg
