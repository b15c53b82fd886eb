prefold_unit_test(pipeline SOURCES *.cpp DEPENDS PrefoldPipeline)
