#include "core/vault/hunt/hunt.hpp"

#include <algorithm>
#include <sstream>

namespace sg {

bool HuntPlan::covers(int number) const {
    return std::ranges::binary_search(numbers, number);
}

std::vector<int> HuntPlan::path_to(int secret) const {
    std::vector<int> path;
    for (Range left{0, size - 1}; left.size() > 0;) {
        const int middle = left.midpoint();
        path.push_back(numbers[middle]);
        if (path.back() == secret) break;
        left = path.back() < secret ? Range{middle + 1, left.high} : Range{left.low, middle - 1};
    }
    return path;
}

std::string HuntPlan::text() const {
    std::string written;
    for (const int number : numbers)
        written.append(written.empty() ? "" : " ").append(std::to_string(number));
    return written;
}

std::optional<HuntPlan> parse_hunt_plan(std::string_view text) {
    std::istringstream words{std::string(text)};
    HuntPlan plan;
    int previous = hunt_range.low - 1;
    for (int& number : plan.numbers) {
        if (!(words >> number) || number <= previous || number > hunt_range.high) return std::nullopt;
        previous = number;
    }
    return plan.text() == text ? std::optional(plan) : std::nullopt;
}

}  // namespace sg
