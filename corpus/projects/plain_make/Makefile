include config.mk

GPU_SOURCES  := $(wildcard src/*.cu)
HOST_SOURCES := $(wildcard src/*.cpp)
OBJECTS      := $(GPU_SOURCES:.cu=.o) $(HOST_SOURCES:.cpp=.o)

program: $(OBJECTS)
	$(CXX) $^ -o $@ $(LDLIBS)

%.o: %.cu
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

%.o: %.cpp
	$(CXX) $(CXXFLAGS) -c $< -o $@

clean:
	rm -f program $(OBJECTS)

.PHONY: clean
