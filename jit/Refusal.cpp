#include "prefold/jit/Refusal.h"

char prefold::jit::Refusal::ID = 0;
