#include "grid/rules/tariff.hpp"

#include <numeric>

#include "grid/path.hpp"

namespace starmaze {

namespace {

std::uint32_t thousandthsOf(double price) {
  return std::isinf(price) ? 0 : static_cast<std::uint32_t>(std::rint(price * kParts.back()));
}

}  // namespace

bool arePrices(std::span<const Price> prices) {
  return std::ranges::all_of(prices, [](const Price& each) {
    return each.price > 0 &&
           (std::isinf(each.price) || (isAmount(each.price) && thousandthsOf(each.price) > 0));
  });
}

Tariff::Tariff(const Map& map, const Rules& rules, double turnCost)
    : moving_{rules.diagonal, rules.costModel}, lengths_(lengthsOf(rules.costModel)) {
  int decimals = std::max(map.moves().decimals(), decimalsOf(turnCost));
  isInParts_ = decimals < kEndless;
  for (const Price& each : rules.prices) {
    decimals = std::max(decimals, decimalsOf(thousandthsOf(each.price) / 1000.0));
  }
  parts_ = kParts[std::min(decimals, kEndless - 1)];

  for (int value = 0; value < 256; ++value) prices_[value] = value * parts_;
  for (const Price& each : rules.prices) {
    prices_[each.value] = thousandthsOf(each.price) / (kParts.back() / parts_);
  }
  for (int value = 0; value < 256; ++value) {
    if (!map.grid().holds(value)) continue;
    keepsWalls_ &= (value == 0) == (prices_[value] == 0);
    if (prices_[value] == 0) continue;
    cheapest_ = std::min<Cost>(cheapest_, prices_[value]);
    dearest_ = std::max<Cost>(dearest_, prices_[value]);
  }
  cheapest_ = std::min(cheapest_, dearest_);
}

ValueOrder Tariff::order() const {
  ValueOrder order = kUsualOrder;
  // An insertion sort: few values are out of place. Taking 1 away wraps a wall round, to above every price.
  for (int sorted = 1; sorted < 256; ++sorted) {
    for (int at = sorted; at > 0 && prices_[order[at]] - 1 < prices_[order[at - 1]] - 1; --at) {
      std::swap(order[at], order[at - 1]);
    }
  }
  return order;
}

Cost Tariff::within(double limit) const {
  // A cost that a result gave has been rounded, and must let its own path through.
  constexpr double kSlack = 1 + 0x1p-46;
  return static_cast<Cost>(std::min(limit * unit() * kSlack, static_cast<double>(kLongestWay)));
}

double Tariff::shown(Cost cost) const {
  return isInParts_ ? costOfMoves(cost, moving_) / parts_ : static_cast<double>(cost) / unit();
}

}  // namespace starmaze
