// Things on screen that own their tweens. They are visual only, and nothing in the rules depends on one.
#pragma once

#include <memory>
#include <vector>

#include "engine/canvas.hpp"
#include "engine/tween.hpp"

namespace sg {

// These two are for the Debug tab.
struct EntityInfo {
    std::string_view name;
    Rect bounds;  // in stage units, where it is drawn now
    std::vector<TweenInfo> tweens;
};
struct SceneInfo {
    std::string_view name;
    std::vector<EntityInfo> entities;
    std::vector<TweenInfo> tweens;  // those that belong to no entity
};

// Derive from Actor or from Transient.
class Entity {
public:
    virtual ~Entity() = default;

    virtual std::string_view name() const = 0;
    // Where it is drawn now, which reduced motion can change.
    virtual Rect bounds(const Look& look) const = 0;
    Tweens& tweens() { return tweens_; }
    const Tweens& tweens() const { return tweens_; }

private:
    Tweens tweens_;
};

// Whether a transient is drawn before or after the scene's own drawing.
enum class Depth : std::uint8_t { Behind, InFront };

// An effect such as a spark. It lives as long as it has a tween running, and reduced motion hides it.
class Transient : public Entity {
public:
    virtual void draw(Canvas& canvas) const = 0;
    virtual Depth depth() const { return Depth::InFront; }
};

// The entities of one scene.
class Entities {
public:
    void add_actor(const Entity& actor) { actors_.push_back(&actor); }
    template <class Kind, class... Arguments>
    void spawn(Arguments&&... arguments) {
        born_.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }

    // Transients are added and removed at the end of the step, so a tween may safely spawn one.
    void step();
    void draw(Canvas& canvas, Depth depth) const;
    // The actors, then the transients that are in view.
    std::vector<EntityInfo> inspect(const Look& look) const;

private:
    std::vector<const Entity*> actors_;
    std::vector<std::unique_ptr<Transient>> alive_;
    std::vector<std::unique_ptr<Transient>> born_;
};

}  // namespace sg
