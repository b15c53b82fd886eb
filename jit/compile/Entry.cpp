#include "prefold/jit/compile/Entry.h"

#include "prefold/jit/compile/HostCalls.h"
#include "prefold/jit/lowering/Pipeline.h"
#include "prefold/jit/lowering/Transforms.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace prefold::jit;

static SmallVector<CallInst *> findCalls(Module &module, StringRef callee) {
  SmallVector<CallInst *> calls;
  if (Function *function = module.getFunction(callee))
    for (User *user : function->users())
      calls.push_back(cast<CallInst>(user));
  return calls;
}

static void returnIf(Value *condition, Value *status, Instruction *before) {
  Instruction *end = SplitBlockAndInsertIfThen(condition, before->getIterator(),
                                               /*Unreachable=*/true);
  IRBuilder<>(end).CreateRet(status);
  end->eraseFromParent();
}

/// Redirects the calls of `callee` to `hook`, with the host's state in front.
static SmallVector<CallInst *> passState(Function &kernel, StringRef callee,
                                         StringRef hook) {
  Module &module = *kernel.getParent();
  SmallVector<CallInst *> calls = findCalls(module, callee);
  if (calls.empty())
    return calls;
  Function *old = calls.front()->getCalledFunction();
  old->setName("");
  SmallVector<Type *> types = {kernel.getArg(0)->getType()};
  append_range(types, old->getFunctionType()->params());
  FunctionCallee function = module.getOrInsertFunction(
      hook, FunctionType::get(old->getReturnType(), types, /*isVarArg=*/false));
  for (CallInst *&call : calls) {
    SmallVector<llvm::Value *> arguments = {kernel.getArg(0)};
    append_range(arguments, call->args());
    CallInst *replacement = CallInst::Create(function, arguments);
    ReplaceInstWithInst(std::exchange(call, replacement), replacement);
  }
  old->eraseFromParent();
  return calls;
}

/// Moves the body of the void `kernel` into a function that returns a status.
static Function *addStatus(Function &kernel, OnFailedCheck policy) {
  Module &module = *kernel.getParent();
  IRBuilder<> builder(module.getContext());
  Function *checked = Function::Create(
      FunctionType::get(builder.getInt32Ty(),
                        kernel.getFunctionType()->params(), false),
      GlobalValue::InternalLinkage, "checked", module);
  checked->splice(checked->begin(), &kernel);
  for (auto [from, to] : zip_equal(kernel.args(), checked->args())) {
    from.replaceAllUsesWith(&to);
    to.addAttr(Attribute::NoAlias);
  }
  kernel.eraseFromParent();

  builder.SetInsertPoint(checked->front().begin());
  // The widest value in a loop sets the number of its vector lanes.
  SmallVector<CallInst *> checks = findCalls(module, kCheckHook);
  Type *type = builder.getIntNTy(checks.size() <= UINT8_MAX ? 8 : 32);
  Value *status = builder.CreateAlloca(type);
  Value *passed = ConstantInt::get(type, 0);
  builder.CreateStore(passed, status);
  auto loadStatus = [&] { return builder.CreateLoad(type, status); };
  for (BasicBlock &block : *checked) {
    if (auto *end = dyn_cast<ReturnInst>(block.getTerminator())) {
      builder.SetInsertPoint(end);
      builder.CreateRet(builder.CreateZExt(loadStatus(), builder.getInt32Ty()));
      end->eraseFromParent();
    }
  }

  for (CallInst *check : checks) {
    builder.SetInsertPoint(check);
    Value *holds = check->getArgOperand(0);
    Value *code = check->getArgOperand(1);
    if (policy == OnFailedCheck::Return)
      returnIf(builder.CreateNot(holds), code, check);
    else
      builder.CreateStore(
          builder.CreateBinaryIntrinsic(
              Intrinsic::umax, loadStatus(),
              builder.CreateSelect(holds, passed,
                                   builder.CreateTrunc(code, type))),
          status);
    check->eraseFromParent();
  }
  return checked;
}

void prefold::jit::addEntry(Module &module, StringRef name,
                            OnFailedCheck policy) {
  Function *kernel = addStatus(*module.getFunction(kKernelName), policy);
  IRBuilder<> builder(module.getContext());
  for (StringRef hook :
       {kChargeHook, kIterateHook, kMarkHook, kKeepHook, kSweepHook})
    passState(*kernel, hook, hook);
  for (CallInst *allocation : passState(*kernel, "malloc", kAllocateHook)) {
    allocation->addRetAttr(Attribute::NoAlias);
    Instruction *next = allocation->getNextNode();
    builder.SetInsertPoint(next);
    returnIf(builder.CreateIsNull(allocation), builder.getInt32(kOutOfMemory),
             next);
  }
  for (Function &function : module)
    if (!function.isDeclaration())
      function.setLinkage(GlobalValue::InternalLinkage);

  Function *entry = Function::Create(
      FunctionType::get(builder.getInt32Ty(), builder.getPtrTy(), false),
      GlobalValue::ExternalLinkage, name, module);
  builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", entry));
  SmallVector<llvm::Value *> arguments;
  for (unsigned i = 0; i < kernel->arg_size(); ++i)
    arguments.push_back(builder.CreateLoad(
        builder.getPtrTy(),
        builder.CreateConstGEP1_32(builder.getPtrTy(), entry->getArg(0), i)));
  builder.CreateRet(builder.CreateCall(kernel, arguments));
  kernel->addFnAttr(Attribute::AlwaysInline);
  for (Function &function : module)
    function.setDoesNotThrow();
}
