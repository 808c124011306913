#include "platform/render/damage.hpp"

#include <algorithm>
#include <bit>

namespace sg {
namespace {

std::uint64_t hash_with(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29U);
}

std::uint64_t hash_of(const DrawCall& call) {
    std::uint64_t hash = hash_with(1, call.picture ? call.picture->id + 2 : 0);
    for (const SDL_Rect& area : {call.to, call.from, call.clip})
        for (const std::uint64_t half : std::bit_cast<std::array<std::uint64_t, 2>>(area))
            hash = hash_with(hash, half);
    if (call.quad)
        for (const Vec2 corner : *call.quad) hash = hash_with(hash, std::bit_cast<std::uint64_t>(corner));
    return hash_with(hash_with(hash, std::bit_cast<std::uint32_t>(call.color)), call.smooth);
}

int tile_columns(SDL_Point size) {
    return (size.x + Damage::tile.x - 1) / Damage::tile.x;
}

// Calls `visit` with the index of every tile that `area` touches.
template <class Visit>
void for_each_tile(SDL_Point size, SDL_Rect area, const Visit& visit) {
    const SDL_Rect whole{0, 0, size.x, size.y};
    SDL_Rect part{};
    if (!SDL_IntersectRect(&area, &whole, &part)) return;
    const int columns = tile_columns(size);
    for (int row = part.y / Damage::tile.y; row * Damage::tile.y < part.y + part.h; ++row)
        for (int column = part.x / Damage::tile.x; column * Damage::tile.x < part.x + part.w; ++column)
            visit(row * columns + column);
}

}  // namespace

Damage::Changes Damage::changes(std::span<const DrawCall> calls, const Overdraw& over, SDL_Point size) {
    const int columns = tile_columns(size);
    const int count = columns * ((size.y + tile.y - 1) / tile.y);
    std::vector<std::uint64_t> now(count);
    for (const DrawCall& call : calls) {
        SDL_Rect area{};
        if (!SDL_IntersectRect(&call.to, &call.clip, &area)) continue;
        const std::uint64_t hash = hash_of(call);
        for_each_tile(size, area, [&](int index) { now[index] = hash_with(now[index], hash); });
    }
    std::vector<bool> overdrawn(count);
    for (const SDL_Rect area : over.areas)
        for_each_tile(size, area, [&](int index) { overdrawn[index] = true; });

    const bool new_size = size.x != size_.x || size.y != size_.y;
    const auto differs = [&](int index) { return new_size || now[index] != tiles_[index]; };
    Changes found;
    for (int index = 0; index < count; ++index) {
        if (!overdrawn[index]) continue;
        now[index] = hash_with(now[index], over.hash);
        found.erases_overdraw = found.erases_overdraw || differs(index);
    }

    std::vector<SDL_Rect>& areas = found.areas;
    for (int index = 0; index < count; ++index) {
        if (!differs(index) && !(found.erases_overdraw && overdrawn[index])) continue;
        const int x = index % columns * tile.x;
        const int y = index / columns * tile.y;
        if (areas.empty() || areas.back().y != y || areas.back().x + areas.back().w != x)
            areas.push_back({x, y, 0, std::min(tile.y, size.y - y)});
        areas.back().w += std::min(tile.x, size.x - x);
    }
    tiles_ = std::move(now);
    size_ = size;
    return found;
}

}  // namespace sg
