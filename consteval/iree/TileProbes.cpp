// IREE cuts a tile that does not fit the registers of its target, and its
// microkernel then reads the cut slice as if it were contiguous. A probe
// multiplies two tiles of zeros and then two of ones. Read in that way, the
// ones are missed.
//
// In a program with IREE's own ops the probes run once, at load. Any other
// program must stay upstream MLIR, and there each public function calls them.

#include "prefold/consteval/iree/Guards.h"

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/IreeGlobals.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;
using namespace prefold;

/// The vector registers of x86-64 without AVX, which is IREE's default target
/// and has the fewest.
static constexpr uint64_t kLeastRegisterBits = 2048;

/// One tile of each operand of an mmt4d: M x K, N x K and M x N.
using TileTypes = std::tuple<ShapedType, ShapedType, ShapedType>;

static bool isForIree(ModuleOp module) {
  return llvm::any_of(module.getOps(), [](Operation &op) {
    return op.getName().getDialectNamespace() == "util";
  });
}

bool prefold::wantsTileProbes(ModuleOp module, const Options &options) {
  return options.optimizeFor != Cpu::None ||
         ((options.packMatmul || options.packConv) &&
          (options.weightsAs == WeightForm::Iree || isForIree(module)));
}

static std::optional<TileTypes> getRiskyTiles(Operation *op) {
  if (!isa<linalg::Mmt4DOp, linalg::BatchMmt4DOp>(op))
    return std::nullopt;
  SmallVector<ShapedType, 3> tiles;
  uint64_t bits = 0;
  for (Type type : op->getOperandTypes()) {
    auto whole = cast<ShapedType>(type);
    ShapedType tile = tiles.emplace_back(RankedTensorType::get(
        whole.getShape().take_back(2), whole.getElementType()));
    if (!tile.hasStaticShape() || !tile.getElementType().isSignlessIntOrFloat())
      return std::nullopt;
    bits += tile.getNumElements() * getElementBits(tile);
  }
  if (bits <= kLeastRegisterBits)
    return std::nullopt;
  return TileTypes(tiles[0], tiles[1], tiles[2]);
}

static TypedAttr getNumber(Type type, int64_t value) {
  if (isa<FloatType>(type))
    return FloatAttr::get(type, static_cast<double>(value));
  return IntegerAttr::get(
      type, APInt(64, value).zextOrTrunc(type.getIntOrFloatBitWidth()));
}

static DenseElementsAttr getZerosAndOnes(ShapedType tile) {
  SmallVector<Attribute> elements;
  for (int64_t value : {0, 1})
    elements.append(tile.getNumElements(),
                    getNumber(tile.getElementType(), value));
  return DenseElementsAttr::get(
      tile.clone({1, 2, tile.getDimSize(0), tile.getDimSize(1)}), elements);
}

/// `hide` gives data in a form that the compiler cannot fold.
static void buildProbe(Emitter &b, TileTypes tiles,
                       function_ref<Value(DenseElementsAttr)> hide) {
  auto [lhs, rhs, sums] = tiles;
  Type type = sums.getElementType();
  int64_t m = sums.getDimSize(0), n = sums.getDimSize(1), k = lhs.getDimSize(1);
  std::array factors = {hide(getZerosAndOnes(lhs)), hide(getZerosAndOnes(rhs))};
  Value zeros = buildZeros(b, {1, 1, m, n}, type);
  Value product =
      b.emit<linalg::Mmt4DOp>(zeros.getType(), ArrayRef(factors), zeros);
  Value found =
      b.emit<tensor::ExtractOp>(product, SmallVector<Value>(4, b.index(0)));
  Value wanted = arith::ConstantOp::create(b, getNumber(type, k));
  cf::AssertOp::create(
      b,
      isa<FloatType>(type) ? b.test(arith::CmpFPredicate::OEQ, found, wanted)
                           : b.test(arith::CmpIPredicate::eq, found, wanted),
      formatv("tiles {0},{1},{2} do not fit the CPU that this was "
              "compiled for; give --iree-llvmcpu-target-cpu the name of "
              "a CPU of the kind that Prefold optimized for",
              m, n, k)
          .str());
}

static void probeAtLoad(ModuleOp module, ArrayRef<TileTypes> risky) {
  Emitter b(module.getLoc(), module.getBody(), module.end());
  iree::buildInitializer(b, b.getLoc())
      ->setDiscardableAttr(kGuardAttr, b.getUnitAttr());
  for (TileTypes tiles : risky)
    buildProbe(b, tiles, [&](DenseElementsAttr data) {
      return iree::buildBarrier(b, arith::ConstantOp::create(b, data));
    });
}

static void probeInEachCall(ModuleOp module, ArrayRef<TileTypes> risky) {
  SymbolTable symbols(module);
  Emitter b(module.getLoc(), module.getContext());
  auto add = [&](Operation *symbol) {
    symbol->setDiscardableAttr(kGuardAttr, b.getUnitAttr());
    // IREE converts a load only if it has already seen the global.
    symbols.insert(symbol, isa<ml_program::GlobalOp>(symbol) ? module.begin()
                                                             : module.end());
  };
  auto probes = func::FuncOp::create(b.getLoc(), "prefold.probe_tiles",
                                     b.getFunctionType({}, {}));
  probes.setPrivate();
  add(probes);
  b.setInsertionPointToEnd(probes.addEntryBlock());
  // Only a global that is both public and mutable is not folded.
  DenseMap<Attribute, ml_program::GlobalOp> globals;
  for (TileTypes tiles : risky)
    buildProbe(b, tiles, [&](DenseElementsAttr data) -> Value {
      ml_program::GlobalOp &global = globals[data];
      if (OpBuilder detached(b.getContext()); !global)
        add(global = ml_program::GlobalOp::create(
                detached, b.getLoc(), "prefold.probe", data.getType(),
                /*is_mutable=*/true, data, b.getStringAttr("public")));
      return ml_program::GlobalLoadOp::create(b, data.getType(),
                                              SymbolRefAttr::get(global));
    });
  func::ReturnOp::create(b);

  for (auto function : module.getOps<FunctionOpInterface>()) {
    if (function.isExternal() || !function.isPublic())
      continue;
    b.setInsertionPointToStart(&function.front());
    func::CallOp::create(b, probes)->setDiscardableAttr(kGuardAttr,
                                                        b.getUnitAttr());
  }
}

void prefold::addTileProbes(ModuleOp module) {
  SetVector<TileTypes> risky;
  for (Operation &top : module.getOps()) {
    if (auto nested = dyn_cast<ModuleOp>(top))
      addTileProbes(nested);
    else
      top.walk([&](Operation *op) {
        if (std::optional<TileTypes> tiles = getRiskyTiles(op))
          risky.insert(*tiles);
      });
  }
  if (!risky.empty())
    (isForIree(module) ? probeAtLoad : probeInEachCall)(module,
                                                        risky.getArrayRef());
}

bool prefold::removeTileProbes(ModuleOp module) {
  bool hadAny = false;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!op->getDiscardableAttr(kGuardAttr) || iree::isGlobal(op))
      return WalkResult::advance();
    hadAny = true;
    op->erase();
    return WalkResult::skip();
  });
  return hadAny;
}
