prefold_unit_test(jit SOURCES *Test.cpp DEPENDS PrefoldPipeline)

prefold_test_program(prefold-list-ops LIGHT SOURCES ListOps.cpp DEPENDS PrefoldModels)
