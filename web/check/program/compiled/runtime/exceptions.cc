// `throw` and `catch`, which this toolchain's library was built without. Clang's code does the unwinding; these
// functions of the Itanium C++ ABI hold the exception and choose its handler. A thrown object is never freed.
#include <stdlib.h>

asm(".tagtype __cpp_exception i32\n.weak __cpp_exception\n__cpp_exception:");

namespace starmaze_abi {

// `std::type_info`, as libc++abi lays it out.
struct Type {
  virtual ~Type();
  virtual void unused1() const;
  virtual void unused2() const;
  virtual bool catches(const Type* thrown, void*& object) const;
  const char* name;
};

struct StandardException {
  virtual ~StandardException();
  virtual const char* what() const;
};

// It lies just before the thrown object.
struct alignas(16) Header {
  const Type* type;
  void* asCaught;
};

// The exceptions whose handlers are running, the innermost last.
Header* handled[256];
unsigned char depth;

// A number in LEB128.
int next(const unsigned char*& at, bool isSigned = false) {
  int value = 0;
  int shift = 0;
  do {
    value |= (*at & 127) << shift;
    shift += 7;
  } while (*at++ & 128);
  return isSigned && (at[-1] & 64) ? value - (1 << shift) : value;
}

extern "C" {

extern const int standardType asm("_ZTISt9exception");
__attribute__((import_name("throwing"))) void starmaze_throwing(const char* type, const char* what);

struct {
  int site;
  const unsigned char* table;
  int chosen;
} __wasm_lpad_context;

void* __cxa_allocate_exception(size_t size) { return static_cast<Header*>(malloc(sizeof(Header) + size)) + 1; }
void __cxa_free_exception(void*) {}
void* __cxa_get_exception_ptr(Header* header) { return header->asCaught; }
void* __cxa_begin_catch(Header* header) { return (handled[++depth] = header)->asCaught; }
void __cxa_end_catch() { --depth; }
void __cxa_rethrow() { __builtin_wasm_throw(0, handled[depth]); }

void __cxa_throw(void* object, const Type* type, void* (*)(void*)) {
  Header* header = static_cast<Header*>(object) - 1;
  *header = {type, object};
  const bool isStandard = reinterpret_cast<const Type&>(standardType).catches(type, object);
  starmaze_throwing(type->name, isStandard ? static_cast<StandardException*>(object)->what() : "");
  __builtin_wasm_throw(0, header);
}

// Finds the first `catch` of a `try` that takes the exception, in the function's table of handlers.
int _Unwind_CallPersonality(Header* header) {
  auto& [site, table, chosen] = __wasm_lpad_context;
  const unsigned char* at = table + 2;
  const int toTypes = next(at);
  const auto* types = reinterpret_cast<const Type* const*>(at + toTypes);
  const int toActions = next(++at);
  const unsigned char* actions = at + toActions;
  int action = 0;
  for (int number = 0; number < 2 * (site + 1); ++number) action = next(at);
  chosen = 0;
  for (int step = action; step != 0; actions += step) {
    at = actions + (action > 0 ? action - 1 : 0);
    action = 0;
    const int handler = next(at, true);
    header->asCaught = header + 1;
    if (handler > 0 && (!types[-handler] || types[-handler]->catches(header->type, header->asCaught))) {
      chosen = handler;
      break;
    }
    actions = at;
    step = next(at, true);
  }
  return 0;
}
}

}  // namespace starmaze_abi
