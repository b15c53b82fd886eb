prefold_tablegen(Dialect.td prefold/interfaces/Dialect.h.inc -gen-dialect-decls)
prefold_tablegen(Dialect.td prefold/interfaces/Dialect.cpp.inc -gen-dialect-defs)
prefold_tablegen(Dialect.td prefold/interfaces/Attrs.h.inc -gen-attrdef-decls)
prefold_tablegen(Dialect.td prefold/interfaces/Attrs.cpp.inc -gen-attrdef-defs)
prefold_tablegen(Dialect.td prefold/interfaces/Ops.h.inc -gen-op-decls)
prefold_tablegen(Dialect.td prefold/interfaces/Ops.cpp.inc -gen-op-defs)
prefold_tablegen(Interfaces.td prefold/interfaces/OpInterfaces.h.inc -gen-op-interface-decls)
prefold_tablegen(Interfaces.td prefold/interfaces/OpInterfaces.cpp.inc -gen-op-interface-defs)
prefold_tablegen(Interfaces.td prefold/interfaces/TypeInterfaces.h.inc -gen-type-interface-decls)
prefold_tablegen(Interfaces.td prefold/interfaces/TypeInterfaces.cpp.inc -gen-type-interface-defs)
prefold_tablegen(Interfaces.td prefold/interfaces/AttrInterfaces.h.inc -gen-attr-interface-decls)
prefold_tablegen(Interfaces.td prefold/interfaces/AttrInterfaces.cpp.inc -gen-attr-interface-defs)
set(PREFOLD_GENERATED_HEADERS Dialect.h.inc Attrs.h.inc Ops.h.inc OpInterfaces.h.inc
  TypeInterfaces.h.inc AttrInterfaces.h.inc PARENT_SCOPE)
prefold_embed(layouts.txt)

prefold_library(Interfaces SOURCES *.cpp upstream/*.cpp
  MLIR_LIBS MLIRAffineDialect MLIRAsmParser MLIRControlFlowInterfaces MLIRFunctionInterfaces MLIRIndexingMapOpInterface MLIRIR MLIRSideEffectInterfaces
    MLIRLinalgDialect MLIRPass MLIRViewLikeInterface MLIRTransformUtils)
prefold_library(Models SOURCES models/*.cpp DEPENDS PrefoldInterfaces MLIR_LIBS ALL)
