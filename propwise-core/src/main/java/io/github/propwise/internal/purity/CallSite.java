package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Question.Fallback;
import io.github.propwise.internal.purity.Question.Use;
import io.github.propwise.internal.purity.Summary.Cause;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Finds what one call can run, and applies each of those to the caller's objects. */
final class CallSite {
    private static final ImplicitCall ITERATION = ImplicitCall.of(ImplicitCall.Kind.ITERATION);

    private final Evaluation caller;
    private final Solver solver;
    private final Code.Step step;
    private final Nodes result = new Nodes();

    CallSite(Evaluation caller, Code.Step step) {
        this.caller = caller;
        this.solver = caller.solver;
        this.step = step;
    }

    Nodes call(Nodes[] arguments) {
        switch (step.action) {
            case CALL_TARGET -> apply((Target) step.subject, arguments);
            case CALL_STATIC, CALL_SPECIAL -> apply(solver.dispatch.direct(step.member()), arguments);
            default -> virtual(solver.dispatch.virtual(step.member()), arguments);
        }
        if (step.isCall()) {
            addImplicitCalls(step.member(), arguments);
            reorderMaps(step.member(), arguments);
        }
        return result;
    }

    private void addImplicitCalls(Member method, Nodes[] arguments) {
        if (step.action == Code.Action.CALL_STATIC) {
            return;
        }
        boolean virtual = step.action == Code.Action.CALL_VIRTUAL;
        ImplicitCall implicit = method.isValueMethod() ? ImplicitCall.named(method.name()) : null;
        if (implicit == null) {
            if (virtual && solver.dispatch.virtual(method).iterates()) {
                new ImplicitCalls(caller, step).make(ITERATION, arguments[0]);
            }
            return;
        }
        if (virtual && solver.classes.isPlatform(method.owner())) {
            new ImplicitCalls(caller, step).make(implicit, arguments[0]);
        }
        if (virtual ? solver.overrides.alwaysShowsIdentity(method) : solver.overrides.showsIdentity(method)) {
            caller.note(Fact.of(Trait.IDENTITY_HASH));
        }
    }

    /** A map in access order changes when it is read, here or by code outside the JDK that is handed it. */
    private void reorderMaps(Member method, Nodes[] arguments) {
        int first = step.action == Code.Action.CALL_STATIC ? 0 : 1;
        boolean reads = first == 1 && AccessOrder.reorders(method);
        String receiverClass =
                step.action == Code.Action.CALL_SPECIAL ? caller.summary.target.member.owner() : method.owner();
        boolean ordered = reads && solver.accessOrder.isOrderedClass(receiverClass);
        for (int position = reads ? 0 : first; position < arguments.length; position++) {
            for (int i = 0; i < arguments[position].size(); i++) {
                Node map = arguments[position].get(i);
                boolean changed = position < first
                        ? ordered || solver.accessOrder.isHeldBy(map.field)
                        : solver.accessOrder.isHeldBy(map.field) && !solver.classes.isPlatform(method.owner());
                if (changed) {
                    caller.write(Nodes.of(map), new Cause(Field.ELEMENT, Cause.ANY_OBJECT, null, CallChain.EMPTY));
                }
            }
        }
    }

    private void virtual(Dispatch.Virtual call, Nodes[] arguments) {
        boolean offered = step.action == Code.Action.OFFER;
        Nodes receivers = arguments[0];
        if (!offered && (call.isFixed() || (receivers.isEmpty() && call.mayBeOnValue()))) {
            apply(call.fallback(), arguments);
            return;
        }
        Map<Target, Nodes> groups = new LinkedHashMap<>(2);
        for (int i = 0; i < receivers.size(); i++) {
            Node receiver = receivers.get(i);
            for (RuntimeType type :
                    solver.holdings.classesAt(receiver, call.member().owner(), caller.summary)) {
                if (!offered
                        && receiver.isFresh()
                        && type.isExact()
                        && call.member().showsIdentity()
                        && step.subject.equals(call.member())
                        && solver.overrides.showsIdentity(call.member().in(type.name()))) {
                    // A new object's identity differs from call to call.
                    caller.note(Fact.unresolved(call.member()));
                }
                Target target = type.isOpen()
                        ? open(narrowed(call, type), receiver, offered, arguments)
                        : offered && !solver.classes.isFollowed(type) ? null : call.on(type);
                if (target != null) {
                    groups.computeIfAbsent(target, unused -> new Nodes()).add(receiver);
                }
            }
        }
        for (Map.Entry<Target, Nodes> group : groups.entrySet()) {
            Nodes[] narrowed = arguments.clone();
            narrowed[0] = group.getValue();
            apply(group.getKey(), narrowed);
        }
    }

    private Dispatch.Virtual narrowed(Dispatch.Virtual call, RuntimeType type) {
        boolean narrower = type.precision() == RuntimeType.Precision.BOUND
                && solver.classes.isSubtype(type.name(), call.member().owner());
        return narrower ? solver.dispatch.virtual(call.member().in(type.name())) : call;
    }

    /** What runs on a receiver whose class is not known here; null when that is left to the callers. */
    private @Nullable Target open(Dispatch.Virtual call, Node receiver, boolean offered, Nodes[] arguments) {
        Member member = call.member();
        boolean parameter = receiver.kind == Node.Kind.PARAMETER;
        if (parameter && call.isCallbackAt(receiver)) {
            caller.found.ask(Question.about(receiver, member.owner()), new Use(Fallback.CALLBACK, member));
            result.add(solver.roots.unknown);
            runFunctionsAmong(member, arguments);
            for (int position = 1; position < arguments.length; position++) {
                caller.handOut(arguments[position]);
            }
            return null;
        }
        Use use = call.use();
        if (use != null && parameter) {
            caller.found.ask(Question.about(receiver, member.owner()), use);
        } else if (use != null
                && use.fallback() == Fallback.CONTRACT
                && receiver.isFresh()
                && call.changesReceiver()
                && !solver.classes.isSubtype(member.owner(), "java/lang/Throwable")) {
            // It may wrap an object of the caller's, which the contract would not show.
            caller.note(Fact.unresolved(member));
        }
        return offered ? null : call.fallback();
    }

    /** A callback is the caller's to answer for, but a function that it is handed is this method's own. */
    private void runFunctionsAmong(Member callback, Nodes[] arguments) {
        Type[] types = Type.getArgumentTypes(callback.descriptor());
        for (int position = 1; position < arguments.length; position++) {
            for (int i = 0; i < arguments[position].size(); i++) {
                Node handed = arguments[position].get(i);
                Member function = functionOf(handed, types[position - 1]);
                if (function != null) {
                    Nodes[] unknown = new Nodes[Type.getArgumentCount(function.descriptor()) + 1];
                    Arrays.fill(unknown, Nodes.of(solver.roots.unknown));
                    unknown[0] = Nodes.of(handed);
                    virtual(solver.dispatch.virtual(function), unknown);
                }
            }
        }
    }

    private @Nullable Member functionOf(Node handed, Type declared) {
        RuntimeType.Lambda lambda = handed.type.lambda();
        if (lambda != null) {
            return new Member(handed.type.name(), lambda.method(), lambda.descriptor());
        }
        Member method =
                declared.getSort() == Type.OBJECT ? solver.classes.functionalMethod(declared.getInternalName()) : null;
        boolean known = handed.isFresh() && solver.classes.isFollowed(handed.type);
        return method != null
                        && (known
                                || (handed.kind == Node.Kind.PARAMETER
                                        && solver.dispatch.virtual(method).isCallbackAt(handed)))
                ? method
                : null;
    }

    private void apply(Target target, Nodes[] arguments) {
        Summary general = solver.current(target, Map.of(), caller.summary);
        if (general.footprint == Footprint.EMPTY) {
            caller.called(general);
        } else {
            new Application(caller, step, arguments).apply(general, result);
        }
        if (target.kind == Target.Kind.MODEL && step.action != Code.Action.CALL_STATIC && arguments.length > 0) {
            new ImplicitCalls(caller, step).callOverrides(target.member, arguments[0]);
        }
    }
}
