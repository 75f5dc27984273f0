package io.github.propwise.internal.goal.probe.entry;

import io.github.propwise.internal.goal.probe.verdict.Rule;
import io.github.propwise.internal.goal.probe.verdict.Verdict;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.run.outcome.Outcome;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.model.LawReport;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replays the crashes of an application's helpers through the entry points that lead to them. A crash that repeats
 * there gets that call's verdict, and one that no entry point can bring about is dismissed.
 *
 * @param planner gives the plan of a method's law against crashes, if it has one that can run
 * @param prober gives the outcomes of plans
 */
public record EntryReplays(
        Program program,
        Function<MethodInfo, Optional<Plan.Ready>> planner,
        Function<List<Plan>, List<Outcome>> prober) {
    private static final int MAX_ENTRIES = 8;
    private static final String REPLAYED = "Replayed";

    /** The questions that only ask whether a caller passes such input. */
    private static final Set<String> CALLERS_CHOICE =
            Set.of(Rule.UNUSUAL_INPUT.id(), Rule.NARROW_CORNER.id(), Rule.STATED_CONDITION.id());

    /** The outcomes in their order, and then the bugs of entry points that were not among them. */
    public List<Outcome> decide(List<Outcome> outcomes) {
        EntryPoints entryPoints = new EntryPoints(program);
        if (!entryPoints.isApplication()) {
            return outcomes;
        }
        Map<MethodInfo, List<Outcome.Searched>> searches = crashSearches(outcomes);
        Map<MethodInfo, CallerChains> chains = new HashMap<>();
        Map<MethodInfo, List<Failure>> wanted = new LinkedHashMap<>();
        searches.forEach((helper, its) -> {
            for (Outcome.Searched search : entryPoints.includes(helper) ? List.<Outcome.Searched>of() : its) {
                for (Failure crash : crashes(search)) {
                    CallerChains callers =
                            chains.computeIfAbsent(helper, it -> CallerChains.of(program, entryPoints, it));
                    // An excused crash is left to the entry point's own search, where this run has made one.
                    callers.entries().stream()
                            .limit(repeats(callers, searches, crash).findAny().isPresent() ? 0 : MAX_ENTRIES)
                            .filter(entry -> search instanceof Outcome.Broken || !searches.containsKey(entry))
                            .forEach(entry -> wanted.computeIfAbsent(entry, it -> new ArrayList<>())
                                    .add(crash));
                }
            }
        });
        Map<MethodInfo, List<Outcome.Searched>> replays = replay(wanted);
        List<Outcome> decided = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            CallerChains callers = outcome.plan().law().kind().isCrashOnly() ? chains.get(method(outcome)) : null;
            decided.add(
                    callers != null
                                    && outcome instanceof Outcome.Broken broken
                                    && !broken.failure().frame().isEmpty()
                            ? decide(broken, callers, searches, replays)
                            : outcome);
        }
        wanted.forEach((entry, crashes) -> crashes.stream()
                .flatMap(crash -> sameCause(replays.get(entry), crash))
                .filter(it ->
                        sameCause(searches.get(entry), it.failure()).findAny().isEmpty())
                .distinct()
                .forEach(it -> add(it, decided)));
        return decided;
    }

    private Map<MethodInfo, List<Outcome.Searched>> replay(Map<MethodInfo, List<Failure>> wanted) {
        List<Plan> plans = new ArrayList<>();
        // Under another name the search does not displace the law's usual one from the cache.
        wanted.forEach((entry, crashes) -> planner.apply(entry)
                .ifPresent(plan -> plans.add(plan.withInputs(plan.inputs().map(new FailingValues(crashes)::addTo))
                        .withLaw(plan.law().withName(plan.law().name() + REPLAYED)))));
        return plans.isEmpty() ? Map.of() : crashSearches(prober.apply(plans));
    }

    private static Outcome decide(
            Outcome.Broken broken,
            CallerChains callers,
            Map<MethodInfo, List<Outcome.Searched>> searches,
            Map<MethodInfo, List<Outcome.Searched>> replays) {
        Failure crash = broken.failure();
        Optional<Outcome.Broken> repeat = Stream.concat(
                        repeats(callers, searches, crash), repeats(callers, replays, crash))
                .min(Comparator.comparing(Outcome.Broken::verdict));
        if (repeat.isPresent()) {
            Verdict verdict = Rule.THROUGH_ENTRY_POINT.verdict();
            return repeat.get().verdict() == LawReport.Verdict.BUG
                    ? broken.asRepeatOf(repeat.get(), verdict.rule().id(), verdict.why())
                    : broken;
        }
        boolean ruledOut = callers.complete()
                && !callers.entries().isEmpty()
                && callers.entries().stream()
                        .allMatch(entry ->
                                replays.getOrDefault(entry, List.of()).stream().anyMatch(it -> passes(it, crash)));
        Verdict verdict = (ruledOut ? Rule.CALLERS_RULE_OUT : Rule.HELPER_PRECONDITION).verdict();
        return ruledOut || (callers.called() && CALLERS_CHOICE.contains(broken.rule()))
                ? broken.dismiss(verdict.rule().id(), verdict.why())
                : broken;
    }

    /** Whether the search ran the line that threw, and never failed there. */
    private static boolean passes(Outcome.Searched search, Failure crash) {
        String frame = crash.frame();
        BitSet lines = search.result().coverage().reachedLines().get(frame.substring(0, frame.lastIndexOf('.')));
        int line = Integer.parseInt(frame.substring(frame.lastIndexOf(':') + 1));
        return !(search instanceof Outcome.Inconclusive)
                && lines != null
                && line >= 0
                && lines.get(line)
                && search.result().failures().stream()
                        .noneMatch(it -> it.frame().equals(frame));
    }

    /** A replay's break takes the place of its law's outcome, unless that is a break already. */
    private static void add(Outcome.Broken replayed, List<Outcome> outcomes) {
        for (int i = 0; i < outcomes.size(); i++) {
            Law law = outcomes.get(i).plan().law();
            if (law.key().equals(replayed.plan().law().key()) && !(outcomes.get(i) instanceof Outcome.Broken)) {
                outcomes.set(i, replayed.withLaw(law));
                return;
            }
        }
        outcomes.add(replayed);
    }

    private static Stream<Outcome.Broken> repeats(
            CallerChains callers, Map<MethodInfo, List<Outcome.Searched>> searches, Failure crash) {
        return callers.entries().stream().flatMap(entry -> sameCause(searches.get(entry), crash));
    }

    private static Stream<Outcome.Broken> sameCause(@Nullable List<Outcome.Searched> searches, Failure crash) {
        return Stream.ofNullable(searches)
                .flatMap(List::stream)
                .filter(Outcome.Broken.class::isInstance)
                .map(Outcome.Broken.class::cast)
                .filter(it ->
                        it.failure().result().cause().equals(crash.result().cause()));
    }

    /** Those with a line, by which a repeat is known. */
    private static List<Failure> crashes(Outcome.Searched search) {
        return (search instanceof Outcome.Broken broken
                        ? Stream.of(broken.failure())
                        : search.result().failures().stream())
                .filter(it -> !it.frame().isEmpty())
                .toList();
    }

    private static Map<MethodInfo, List<Outcome.Searched>> crashSearches(List<Outcome> outcomes) {
        return outcomes.stream()
                .filter(it ->
                        it instanceof Outcome.Searched && it.plan().law().kind().isCrashOnly())
                .map(Outcome.Searched.class::cast)
                .collect(Collectors.groupingBy(EntryReplays::method, LinkedHashMap::new, Collectors.toList()));
    }

    private static MethodInfo method(Outcome outcome) {
        return outcome.plan().law().methods().get(0);
    }
}
