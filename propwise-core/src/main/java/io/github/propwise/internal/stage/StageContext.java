package io.github.propwise.internal.stage;

import io.github.propwise.internal.project.ClassFilter;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.settings.Frontend;
import io.github.propwise.internal.settings.Goal;
import io.github.propwise.internal.settings.Settings;

/** What every stage of one run is given. */
public record StageContext(
        Goal goal, Project project, Settings settings, Frontend frontend, SelectedSources selection, StageLog stages) {

    public StageContext withProject(Project other) {
        return new StageContext(goal, other, settings, frontend, selection, stages);
    }

    ClassFilter filter() {
        return settings.analysis().filter();
    }
}
