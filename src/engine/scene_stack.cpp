#include "engine/scene_stack.hpp"

#include <algorithm>
#include <ranges>

namespace sg {
namespace {

constexpr float fade_in_seconds = 0.26F;
constexpr float fade_out_seconds = 0.1F;
constexpr float slide_distance = 48;
constexpr float veil_opacity = 0.72F;

}  // namespace

void SceneStack::push(std::unique_ptr<Scene> scene) {
    entries_.push_back({std::move(scene)});
}

void SceneStack::pop() {
    const Scene* closing = top();
    for (Entry& entry : entries_) entry.leaving = entry.leaving || entry.scene.get() == closing;
}

void SceneStack::clear() {
    for (Entry& entry : entries_) entry.leaving = true;
}

Scene* SceneStack::top() const {
    for (const Entry& entry : std::views::reverse(entries_))
        if (!entry.leaving) return entry.scene.get();
    return nullptr;
}

std::vector<const Scene*> SceneStack::open_scenes() const {
    std::vector<const Scene*> scenes;
    for (const Entry& entry : std::views::reverse(entries_))
        if (!entry.leaving) scenes.push_back(entry.scene.get());
    return scenes;
}

void SceneStack::step(float pace) {
    if (Scene* scene = top()) scene->update();
    animation_owed_ += pace;
    const int due = static_cast<int>(animation_owed_);
    animation_owed_ -= real(due);
    for (int step = 0; step < due; ++step) animate();
}

void SceneStack::animate() {
    fade();
    // NOLINTNEXTLINE(modernize-loop-convert): a tween may open another scene, which moves the entries
    for (std::size_t index = 0, count = entries_.size(); index < count; ++index) {
        if (entries_[index].presence <= 0) continue;
        Scene& scene = *entries_[index].scene;
        scene.closed_ = entries_[index].leaving;
        scene.attention_.step_toward(&scene == top() ? 1 : 0);
        scene.tweens().step();
        scene.entities().step();
        scene.animate();
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.leaving && entry.presence <= 0; });
}

void SceneStack::fade() {
    bool under_screen = false;
    bool under_any = false;
    for (std::size_t index = entries_.size(); index-- > 0;) {
        Entry& entry = entries_[index];
        entry.covered = entry.scene->is_dialog() ? under_any : under_screen;
        const bool shown = !entry.leaving && !entry.covered;
        const float change = shown ? step_seconds / fade_in_seconds : -step_seconds / fade_out_seconds;
        entry.presence = std::clamp(entry.presence + change, 0.0F, 1.0F);
        under_any = under_any || !entry.leaving;
        under_screen = under_screen || (!entry.leaving && !entry.scene->is_dialog());
    }
}

Transform SceneStack::Entry::transition() const {
    const float shown = ease::out(presence);
    const float slide = (1 - shown) * slide_distance * (covered ? -1.0F : 1.0F);
    return {.offset = scene->is_dialog() ? Vec2{0, slide} : Vec2{slide, 0}, .opacity = shown};
}

void SceneStack::draw(Canvas& canvas) const {
    for (const Entry& entry : entries_) {
        if (entry.presence <= 0) continue;
        const Layer layer(canvas, entry.transition());
        if (entry.scene->is_dialog()) canvas.veil(theme::ground.faded(veil_opacity));
        entry.scene->entities().draw(canvas, Depth::Behind);
        entry.scene->draw(canvas);
        entry.scene->entities().draw(canvas, Depth::InFront);
    }
}

std::vector<SceneInfo> SceneStack::inspect(const Look& look) const {
    std::vector<SceneInfo> scenes;
    for (const Entry& entry : std::views::reverse(entries_)) {
        if (entry.leaving) continue;
        Scene& scene = *entry.scene;
        scenes.push_back({scene.name(), scene.entities().inspect(look), scene.tweens().inspect()});
        for (EntityInfo& entity : scenes.back().entities)
            entity.bounds = entry.transition().place(entity.bounds, look);
    }
    return scenes;
}

}  // namespace sg
