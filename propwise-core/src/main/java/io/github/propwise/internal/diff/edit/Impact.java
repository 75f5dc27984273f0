package io.github.propwise.internal.diff.edit;

import io.github.propwise.internal.bytecode.ClassFiles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** Which methods the edits can affect, and from how far. */
public final class Impact {
    /** A walk passes one instance field at most: through more, every edit would reach everything. */
    private record Step(Member member, boolean pastField, boolean pastInitializer, int distance) {}

    /**
     * An edit as one method sees it.
     *
     * @param atStart whether the way to it leads through a static initializer
     * @param throughField whether it leads through an object's field, which the edited code sets
     */
    public record Cause(Edit edit, int distance, boolean atStart, boolean throughField) {}

    private final Map<Member, Edit> edits;
    private final Dependencies dependencies;
    private final Map<Member, Step> distances;

    public Impact(ClassFiles classes, List<Edit> all) {
        this.edits = all.stream().collect(Collectors.toMap(Edit::member, it -> it, (a, b) -> a, LinkedHashMap::new));
        this.dependencies = new Dependencies(
                classes,
                all.stream()
                        .filter(it -> it.kind() == Edit.Kind.REMOVED)
                        .map(Edit::member)
                        .collect(Collectors.toSet()));
        Map<Member, List<Member>> users = new HashMap<>();
        dependencies
                .edges()
                .forEach((user, used) -> used.forEach(it ->
                        users.computeIfAbsent(it, key -> new ArrayList<>()).add(user)));
        this.distances = walk(edits.keySet(), users);
    }

    /** The calls and fields between a method, named on its receiver's class, and the nearest edit. */
    public OptionalInt distance(Member method) {
        return starts(method).stream()
                .map(distances::get)
                .filter(Objects::nonNull)
                .mapToInt(Step::distance)
                .min();
    }

    /** The edits that can affect the method, nearest first. */
    public List<Cause> behind(Member method) {
        List<Cause> found = new ArrayList<>();
        walk(starts(method), dependencies.edges()).forEach((member, step) -> {
            Edit edit = edits.get(member);
            if (edit != null) {
                found.add(new Cause(edit, step.distance(), step.pastInitializer(), step.pastField()));
            }
        });
        return found;
    }

    private List<Member> starts(Member method) {
        return method.name().equals("<init>") ? List.of(method) : dependencies.targets(method, false);
    }

    private Map<Member, Step> walk(Collection<Member> starts, Map<Member, ? extends Collection<Member>> edges) {
        Map<Member, Step> reached = new LinkedHashMap<>();
        Set<Step> seen = new HashSet<>();
        Deque<Step> queue = new ArrayDeque<>();
        starts.forEach(start -> queue.add(new Step(start, false, false, 0)));
        while (!queue.isEmpty()) {
            Step step = queue.remove();
            reached.putIfAbsent(step.member(), step);
            Collection<Member> onward = edges.get(step.member());
            for (Member next : onward == null ? List.<Member>of() : onward) {
                boolean field = dependencies.isInstanceField(next);
                boolean pastField = field || step.pastField();
                if (!(field && step.pastField()) && seen.add(new Step(next, pastField, false, 0))) {
                    queue.add(new Step(
                            next, pastField, step.pastInitializer() || next.isInitializer(), step.distance() + 1));
                }
            }
        }
        return reached;
    }
}
