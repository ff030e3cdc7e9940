#include "wire.hpp"

namespace starmaze {

EMSCRIPTEN_BINDINGS(wire) {
  emscripten::register_type<Js<std::uint8_t>>("Uint8Array");
  emscripten::register_type<Js<std::int32_t>>("Int32Array");
  emscripten::register_type<Js<double>>("Float64Array");
  emscripten::register_type<Js<std::string>>("string");
  emscripten::register_type<Js<void>>("ArrayBuffer");
}

}  // namespace starmaze
