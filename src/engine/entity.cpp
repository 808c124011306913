#include "engine/entity.hpp"

namespace sg {

void Entities::step() {
    for (const auto& entity : alive_) entity->tweens().step();
    std::erase_if(alive_, [](const auto& entity) { return entity->tweens().size() == 0; });
    for (auto& entity : born_) alive_.push_back(std::move(entity));
    born_.clear();
}

void Entities::draw(Canvas& canvas, Depth depth) const {
    if (canvas.look().reduced_motion) return;
    for (const auto& entity : alive_)
        if (entity->depth() == depth) entity->draw(canvas);
}

std::vector<EntityInfo> Entities::inspect(const Look& look) const {
    std::vector<EntityInfo> all;
    const auto list = [&](const Entity& entity) {
        all.push_back({entity.name(), entity.bounds(look), entity.tweens().inspect()});
    };
    for (const Entity* actor : actors_) list(*actor);
    if (!look.reduced_motion)
        for (const auto& entity : alive_) list(*entity);
    return all;
}

}  // namespace sg
