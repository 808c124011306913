#include "scenes/records/forget_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/hands/duel_art.hpp"

namespace sg {

void ForgetScene::on_confirm() const {
    duel_.forget_player();
    context.notify({"notice.forgotten"});
}

void ForgetScene::draw_subject(Canvas& canvas, Rect area) const {
    draw_face(canvas, oracle_id, Mood::Rattled, area);
}

}  // namespace sg
