// Short-lived things on screen. They are visual only, and nothing in the rules depends on one.
#pragma once

#include <memory>
#include <vector>

#include "engine/canvas.hpp"
#include "engine/tween.hpp"

namespace sg {

// Counts of live objects, for the debug tab.
struct EntityCounts {
    int entities = 0;
    int tweens = 0;
};

// Whether an entity is drawn before or after the scene's own drawing.
enum class Depth : std::uint8_t { Behind, InFront };

// An entity lives as long as it has a tween running.
class Entity {
public:
    virtual ~Entity() = default;

    virtual void draw(Canvas& canvas) const = 0;
    virtual Depth depth() const { return Depth::InFront; }
    Tweens& tweens() { return tweens_; }

private:
    Tweens tweens_;
};

class Entities {
public:
    template <class Kind, class... Arguments>
    void spawn(Arguments&&... arguments) {
        born_.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }

    // Entities are added and removed at the end of the step, so a tween may safely spawn one.
    void step();
    void draw(Canvas& canvas, Depth depth) const;
    EntityCounts entity_counts() const;

private:
    std::vector<std::unique_ptr<Entity>> alive_;
    std::vector<std::unique_ptr<Entity>> born_;
};

}  // namespace sg
