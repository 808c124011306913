#include "scenes/gauntlet/map_scene.hpp"

#include "scenes/widgets/cycle.hpp"

namespace sg::gauntlet {
namespace {

constexpr float node_size = 88;
constexpr float boss_size = 150;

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
    const float pitch = 1040 / real(std::max<std::size_t>(1, map.size() - 1));
    const bool last = floor + 1 == std::ssize(map);
    return {96 + pitch * real(floor) + (last ? 30.0F : 0.0F),
            316 + 136 * (real(lane) - real(map[floor].size() - 1) / 2)};
}

void MapScene::act(const Input& input) {
    const int count = static_cast<int>(open_.size());
    const int by = input.along(Action::Up, Action::Down) + input.along(Action::Left, Action::Right);
    const auto area_of = [this](int index) { return Rect::around(place_of(floor_, open_[index]), 128); };
    const std::optional<int> pointed = pointed_item(input.pointer, count, area_of);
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
    const std::string act =
        context.text("map.act", {{"boss", run.words.enemy_name(view.map.back().front().enemy)}});
    canvas.text(act, {1252, 38}, neon(theme::large + 6, theme::machine, Align::Right));
    draw_act_and_floor(canvas, {1252, 76}, Align::Right);
    draw_hero(canvas);
    for (int floor = 0; floor + 1 < std::ssize(view.map); ++floor)
        for (int lane = 0; lane < std::ssize(view.map[floor]); ++lane) draw_paths_from(canvas, floor, lane);
    const float ring =
        (floor_ + 1 == std::ssize(view.map) ? boss_size : node_size) + 18 + 4 * std::sin(seconds_ * 5);
    canvas.panel(Rect::around({focus_place().x, focus_y_.value()}, ring),
                 {theme::ground, theme::player, ring / 2, theme::player.faded(0.6F)});
    for (int floor = 0; floor < std::ssize(view.map); ++floor)
        for (int lane = 0; lane < std::ssize(view.map[floor]); ++lane) draw_node(canvas, floor, lane);
    draw_stop_details(canvas);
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
    const float size = node.stop == Stop::Boss ? boss_size : node_size;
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

void MapScene::draw_stop_details(Canvas& canvas) const {
    constexpr Rect card{140, 534, 1000, 124};
    const Node& node = run.view.map[floor_][open_[focus_]];
    const Catalogue& text = context.text;
    const Color tint = tint_of(node.stop);
    const Rect picture = Rect::around({card.x + 72, card.centre().y}, 112);
    const float left = card.x + 148;
    canvas.panel(card, {.border = tint});
    const std::string name = node.has_enemy() ? run.words.enemy_name(node.enemy) : "";
    draw_with_icon(canvas, icon_for(node.stop), text.in("map.stop", id_of(node.stop), {{"name", name}}),
                   {left, card.y + 30}, heavy(theme::large, tint));
    draw_fitted(canvas, text.in("map.about", id_of(node.stop)), {left, card.y + 68}, card.right() - left - 12,
                caption());
    if (!node.has_enemy()) {
        canvas.sprite(node.stop == Stop::Rest ? "gauntlet/rest" : "gauntlet/loot", picture, {});
        return;
    }
    const Enemy& enemy = run.content.enemies[node.enemy];
    const Foe foe = foe_at(run.content, node, floor_, run.view.setup.tier);
    draw_enemy(canvas, enemy, Mood::Smug, picture);
    canvas.text(
        text("map.figures", {{"health", foe.health},
                             {"armour", foe.armour},
                             {"damage", softened(std::ranges::max(foe.damage), run.view.difficulty)}}),
        {card.right() - theme::padding, card.y + 30}, caption(theme::ink, Align::Right));
    const bool known = live.progress().entry_for(enemy.id).habit_known;
    draw_with_icon(canvas, "book", known ? run.words.habit(node.enemy) : text("map.habit_unknown"),
                   {left, card.y + 98}, caption(known ? theme::gold : theme::muted));
}

}  // namespace sg::gauntlet
