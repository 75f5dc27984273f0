package io.github.propwise.internal.goal.probe.failure;

import io.github.propwise.internal.goal.probe.verdict.Part.Place;
import io.github.propwise.internal.goal.probe.verdict.Part.Sort;
import io.github.propwise.internal.infer.input.Gen;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.input.code.AfterCalls;
import io.github.propwise.internal.infer.input.code.Checked;
import io.github.propwise.internal.infer.input.code.NullValue;
import io.github.propwise.internal.infer.law.Command;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.search.StoredRecipe;
import io.github.propwise.internal.worker.search.Suspect;
import io.github.propwise.internal.worker.search.Suspect.Response;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a failing input beside its generators, which know what each of its parts is for. */
final class FailingInput {
    private static final Pattern DECIMAL = Pattern.compile("java\\.math\\.Big(Decimal|Integer)");
    private static final Pattern DATE =
            Pattern.compile("(java\\.(time|sql)|org\\.joda\\.time)\\..*|java\\.util\\.(Date|Calendar|UUID)");

    final List<Leaf> leaves = new ArrayList<>();

    /** The classes of the inputs, and of all that went into them. */
    final Set<String> types = new HashSet<>();

    /** The methods that changed an object before the call that failed, by their index. */
    final List<Integer> calls = new ArrayList<>();

    boolean stubbed;

    private final Map<List<Integer>, Suspect> suspects = new HashMap<>();
    private final Set<List<Integer>> callLists = new HashSet<>();

    /** A part on which the failure depends. The literal is a string, a box, the number of calls, or why null can come. */
    record Leaf(
            Suspect suspect,
            Sort sort,
            JavaType type,
            @Nullable Object literal,
            Site site) {}

    /** {@code holder} is the class of the nearest object around a part, and {@code answers} the stub's method that gives it. */
    record Site(
            Place place,
            String variable,
            String holder,
            boolean nested,
            @Nullable MethodInfo answers) {
        Site inside(String type) {
            boolean value =
                    DECIMAL.matcher(type).matches() || DATE.matcher(type).matches();
            return new Site(place, variable, type, nested || !(value || type.equals("java.lang.Number")), answers);
        }
    }

    FailingInput(Plan.Ready plan, Failure failure) {
        failure.explanation().suspects().forEach(it -> suspects.put(it.path(), it));
        walk(plan.inputs(), plan.check().inputs(), failure.inputs(), List.of());
        int last = plan.inputs().variables().size();
        List<StoredRecipe> sequence = plan.check().commands().isEmpty()
                ? List.of()
                : failure.inputs().parts().get(last).parts();
        for (int i = 0; i < sequence.size(); i++) {
            Command command = plan.check().commands().get(sequence.get(i).choice());
            calls.add(sequence.get(i).choice());
            walk(plan.inputs(command), command.inputs(), sequence.get(i).parts().get(0), List.of(last, i, 0));
        }
    }

    /** A variable that is no input of the law serves to derive one; if it is an int, it is a position. */
    private void walk(Plan.Inputs draw, List<Input> inputs, StoredRecipe tuple, List<Integer> path) {
        for (int i = 0; i < draw.variables().size(); i++) {
            Gen.Variable variable = draw.variables().get(i);
            Optional<Input> input = inputs.stream()
                    .filter(it -> it.name().equals(variable.name()))
                    .findFirst();
            boolean receives = input.filter(Input::isReceiver).isPresent();
            boolean position = input.isEmpty() && variable.gen().type() == JavaType.Primitive.INT;
            Place place = receives ? Place.RECEIVER : position ? Place.POSITION_IN_RANGE : Place.ARGUMENT;
            Site site = new Site(place, variable.name(), "", false, null);
            walk(variable.gen(), tuple.parts().get(i), append(path, i), site);
        }
    }

    private void walk(Gen gen, StoredRecipe drawn, List<Integer> path, Site at) {
        if (gen instanceof Gen.Answer answer) {
            stubbed = true;
            walk(answer.gen(), drawn, path, new Site(Place.ANSWER, at.variable, "", true, answer.method()));
            return;
        }
        if (gen instanceof Gen.Wrapper wrapper && !(gen instanceof Gen.Open && drawn.literal() != null)) {
            walk(wrapper.gen(), drawn, path, at);
            return;
        }
        types.add(gen.type().erasure());
        Suspect suspect = suspects.get(path);
        if (gen instanceof Gen.Built built && built.construction() instanceof NullValue none) {
            // The shrinker tries every other value first, so a null that remains is needed.
            leaves.removeIf(it -> it.suspect().path().equals(path.subList(0, path.size() - 1)));
            Suspect needed = new Suspect(path, Suspect.Kind.CHOICE, Set.of(), Response.UNTRIED, Response.UNTRIED);
            leaves.add(new Leaf(needed, Sort.NULL, gen.type(), none.reason(), at));
        } else if (suspect != null) {
            Object literal = callLists.contains(path) ? drawn.parts().size() : drawn.literal();
            leaves.add(new Leaf(suspect, sort(suspect, at.holder), gen.type(), literal, at));
        }
        for (int i = 0; i < drawn.parts().size(); i++) {
            StoredRecipe part = drawn.parts().get(i);
            List<Integer> below = append(path, i);
            if (gen instanceof Gen.OneOf oneOf) {
                walk(oneOf.choices().get(drawn.choice()).gen(), part, below, at);
            } else if (gen instanceof Gen.Built built) {
                if (built.construction() instanceof AfterCalls && i == 1) {
                    callLists.add(below);
                }
                Site site = built.construction() instanceof Checked
                        ? at
                        : at.inside(built.type().erasure());
                walk(built.parts().get(i).gen(), part, below, site);
            } else if (gen instanceof Gen.Sequence sequence) {
                if (callLists.contains(path)) {
                    calls.add(part.choice());
                }
                walk(sequence.element(), part, below, at.inside(JavaType.OBJECT.name()));
            }
        }
    }

    private static List<Integer> append(List<Integer> path, int index) {
        return Stream.concat(path.stream(), Stream.of(index)).toList();
    }

    private Sort sort(Suspect suspect, String holder) {
        boolean number = suspect.kind() == Suspect.Kind.WHOLE_NUMBER || suspect.kind() == Suspect.Kind.FRACTION;
        if (DATE.matcher(holder).matches() && (number || suspect.kind() == Suspect.Kind.TEXT)) {
            return Sort.DATE;
        } else if (number && DECIMAL.matcher(holder).matches()) {
            return Sort.DECIMAL;
        }
        return callLists.contains(suspect.path())
                ? Sort.CALLS
                : Sort.valueOf(suspect.kind().name());
    }
}
