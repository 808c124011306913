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

EntityCounts Entities::entity_counts() const {
    EntityCounts entity_counts{.entities = static_cast<int>(alive_.size())};
    for (const auto& entity : alive_) entity_counts.tweens += entity->tweens().size();
    return entity_counts;
}

}  // namespace sg
