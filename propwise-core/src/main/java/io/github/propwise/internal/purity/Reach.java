package io.github.propwise.internal.purity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Spreads traits from callees to callers, and finds the shortest chain of calls to each. */
@SuppressWarnings("EnumOrdinal") // Each summary has an array of distances by trait, which is never stored.
final class Reach {
    private static final short FAR = Short.MAX_VALUE;
    private static final short[] NONE = far();

    /** {@code chain} starts with the summary that was asked about. */
    record Trail(Fact fact, List<Target> chain) {}

    private final StaticState statics;

    Reach(StaticState statics) {
        this.statics = statics;
    }

    private static short[] far() {
        short[] distances = new short[Trait.ALL.size()];
        Arrays.fill(distances, FAR);
        return distances;
    }

    boolean has(Summary summary, Trait trait) {
        return distances(summary)[trait.ordinal()] != FAR;
    }

    /** The way to the nearest cause of a trait that the summary has. */
    Trail trail(Summary summary, Trait trait) {
        List<Target> chain = new ArrayList<>(List.of(summary.target));
        Summary at = summary;
        for (int left = distances(at)[trait.ordinal()]; left > 0; left--) {
            for (Summary callee : at.callees) {
                if (distances(callee)[trait.ordinal()] == left - 1) {
                    at = callee;
                    break;
                }
            }
            chain.add(at.target);
        }
        for (Fact fact : facts(at)) {
            if (fact.trait() == trait) {
                return new Trail(fact, chain);
            }
        }
        return new Trail(Fact.of(trait), chain);
    }

    /** Its own facts, and its reads of static state that changes. */
    List<Fact> facts(Summary summary) {
        for (Field field : summary.staticReads) {
            if (statics.changes(field)) {
                List<Fact> facts = new ArrayList<>(summary.facts);
                facts.add(new Fact(Trait.STATIC_STATE, "reads static field " + field + ", which changes", field));
                return facts;
            }
        }
        return summary.facts;
    }

    private short[] distances(Summary summary) {
        if (summary.distances == null) {
            List<Summary> open = start(summary);
            open.sort(Comparator.comparingInt(it -> it.order));
            boolean shortened = true;
            while (shortened) {
                shortened = false;
                for (Summary caller : open) {
                    for (Summary callee : caller.callees) {
                        shortened |= relax(caller, distances(callee));
                    }
                }
                shortened &= open.size() > 1;
            }
        }
        return Objects.requireNonNull(summary.distances);
    }

    /** Gives their own traits to the summaries below this one that have no distances yet. */
    private List<Summary> start(Summary root) {
        List<Summary> open = new ArrayList<>(List.of(root));
        root.distances = NONE;
        for (int next = 0; next < open.size(); next++) {
            Summary summary = open.get(next);
            for (Fact fact : facts(summary)) {
                shorten(summary, fact.trait().ordinal(), 0);
            }
            for (Summary callee : summary.callees) {
                if (callee.distances == null) {
                    callee.distances = NONE;
                    open.add(callee);
                }
            }
        }
        return open;
    }

    private static boolean relax(Summary caller, short[] callee) {
        boolean shortened = false;
        for (int trait = 0; callee != NONE && trait < callee.length; trait++) {
            if (callee[trait] != FAR) {
                shortened |= shorten(caller, trait, Math.min(callee[trait] + 1, FAR - 1));
            }
        }
        return shortened;
    }

    private static boolean shorten(Summary summary, int trait, int distance) {
        short[] distances = Objects.requireNonNull(summary.distances);
        if (distance >= distances[trait]) {
            return false;
        }
        summary.distances = distances == NONE ? far() : distances;
        summary.distances[trait] = (short) distance;
        return true;
    }
}
