#include "scenes/gauntlet/stops/map_scene.hpp"

#include "scenes/gauntlet/stops/stop_details.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg::gauntlet {
namespace {

constexpr float node_size = 88;
constexpr std::array act_names{"fairground", "casino", "sanctum"};  // as their backdrops
constexpr float middle_lane = 294;

}  // namespace

MapScene::MapScene(const Context& ctx, LiveGauntlet& game)
    : RunScreen(ctx, game),
      floor_(static_cast<int>(run.view.path.size())),
      open_(run.view.open_lanes()),
      reachable_(run.view.reachable_nodes()),
      focus_y_(focus_place().y, 22) {}

std::vector<Hint> MapScene::hints() const {
    std::vector<Hint> hints{{Action::Confirm, "hint.go"}, {Action::NextTab, "hint.build"}, pause_hint()};
    if (open_.size() > 1) hints.insert(hints.begin() + 1, {Action::Down, "hint.path"});
    return hints;
}

Vec2 MapScene::place_of(int floor, int lane) const {
    const ActMap& map = run.view.map;
    if (floor + 1 == std::ssize(map)) return {boss_poster.x + 4, middle_lane};
    const float pitch = (boss_poster.x - 40) / real(map.size() - 1);
    return {78 + pitch * real(floor), middle_lane + 126 * (real(lane) - real(map[floor].size() - 1) / 2)};
}

void MapScene::act(const Input& input) {
    const int count = static_cast<int>(open_.size());
    const int by = input.along(Action::Up, Action::Down) + input.along(Action::Left, Action::Right);
    const auto area_of = [this](int index) {
        return at_boss() ? boss_poster : Rect::around(place_of(floor_, open_[index]), 120);
    };
    const std::optional<int> pointed = pointed_item(input.pointer, count, area_of);
    if (input.has_pointer() || input.is_press()) pointer_ = input.pointer;
    context.focus_on(focus_, pointed.value_or(std::clamp(focus_ + by, 0, count - 1)));
    const bool chosen = input.action == Action::Confirm || (pointed && input.action == Action::Click);
    if (chosen && choose({Move::Kind::Go, open_[focus_]})) context.audio.play(Sound::Step);
    if (input.action == Action::Back) handle({Action::Pause});
}

void MapScene::step() {
    seconds_ += step_seconds;
    focus_y_.step_toward(focus_place().y);
}

void MapScene::draw(Canvas& canvas) const {
    const RunView& view = run.view;
    draw_header(canvas, context.text.in("map.act", act_names[view.act % act_names.size()]), theme::machine);
    for (int floor = 0; floor + 1 < std::ssize(view.map); ++floor)
        for (int lane = 0; lane < std::ssize(view.map[floor]); ++lane) draw_paths_from(canvas, floor, lane);
    const float ring = node_size + 18;
    if (!at_boss()) {
        const Vec2 centre{focus_place().x, focus_y_.value()};
        const Layer pulse(canvas, {.scale = 1 + 0.035F * std::sin(seconds_ * 5), .pivot = centre});
        canvas.panel(Rect::around(centre, ring),
                     {theme::ground, theme::player, ring / 2, theme::player.faded(0.6F)});
    }
    for (int floor = 0; floor + 1 < std::ssize(view.map); ++floor)
        for (int lane = 0; lane < std::ssize(view.map[floor]); ++lane) draw_node(canvas, floor, lane);
    draw_boss_poster(canvas, run, view.boss(), at_boss());
    draw_stop_details(canvas, run, view.map[floor_][open_[focus_]], floor_, pointer_);
}

void MapScene::draw_paths_from(Canvas& canvas, int floor, int lane) const {
    const RunView& view = run.view;
    const bool stood = floor < floor_ && view.path[floor] == lane;
    for (const int next : view.map[floor][lane].next) {
        const int taken = floor + 1 < floor_ ? view.path[floor + 1] : open_[focus_];
        const bool ahead = reachable_[floor][lane] || (stood && floor + 1 == floor_);
        const bool walked = stood && next == taken;
        const Color idle = ahead ? theme::unchosen : theme::raised;
        canvas.stroke(std::array{place_of(floor, lane), place_of(floor + 1, next)}, walked ? 7 : 4,
                      walked ? theme::player : idle);
    }
}

void MapScene::draw_node(Canvas& canvas, int floor, int lane) const {
    const Node& node = run.view.map[floor][lane];
    const bool walked = floor < floor_ && run.view.path[floor] == lane;
    const bool ahead = reachable_[floor][lane];
    const Vec2 centre = place_of(floor, lane);
    const float size = node_size;
    if (!ahead) {
        canvas.panel(Rect::around(centre, 56), {theme::ground, walked ? theme::player : theme::raised, 28});
        draw_icon(canvas, walked ? "win" : icon_for(node.stop), centre, 26,
                  walked ? theme::player : theme::edge);
        return;
    }
    const Color tint = tint_of(node.stop);
    canvas.panel(Rect::around(centre, size),
                 {theme::panel, node.stop == Stop::Fight ? theme::edge : tint, size / 2});
    if (!node.has_enemy()) {
        draw_icon(canvas, icon_for(node.stop), centre, 48, tint);
        return;
    }
    const bool focused = floor == floor_ && lane == open_[focus_];
    draw_enemy(canvas, run.content.enemies[node.enemy], focused ? Mood::Smug : Mood::Locked,
               Rect::around(centre, size));
    if (node.stop == Stop::Fight) return;
    const Vec2 badge = centre + Vec2{size * 0.36F, -size * 0.36F};
    canvas.panel(Rect::around(badge, 36), solid_panel(tint, 18));
    draw_icon(canvas, icon_for(node.stop), badge, 24, theme::ground);
}

}  // namespace sg::gauntlet
