package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Question.Fallback;
import io.github.propwise.internal.purity.Question.Use;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what one call can run, and applies each of those to the caller's objects. */
final class CallSite {
    private static final RuntimeType BARE_OBJECT = RuntimeType.exact("java/lang/Object");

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
        return result;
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
                        && type.equals(BARE_OBJECT)
                        && call.member().showsIdentity()) {
                    caller.note(Fact.unresolved(call.member()));
                }
                Target target = type.isOpen()
                        ? open(narrowed(call, type), receiver, offered)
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
    private @Nullable Target open(Dispatch.Virtual call, Node receiver, boolean offered) {
        Member member = call.member();
        boolean parameter = receiver.kind == Node.Kind.PARAMETER;
        if (parameter && call.isCallbackAt(receiver)) {
            caller.found.ask(Question.about(receiver, member.owner()), new Use(Fallback.CALLBACK, member));
            result.add(solver.roots.unknown);
            return null;
        }
        Use use = call.use();
        if (use == null
                && offered
                && parameter
                && receiver.parent == null
                && caller.summary.target.kind == Target.Kind.MODEL) {
            use = new Use(Fallback.TEXT, member);
        }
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

    private void apply(Target target, Nodes[] arguments) {
        Summary general = solver.current(target, Map.of(), caller.summary);
        if (general.footprint == Footprint.EMPTY) {
            caller.called(general);
        } else {
            new Application(caller, step, arguments).apply(general, result);
        }
    }
}
