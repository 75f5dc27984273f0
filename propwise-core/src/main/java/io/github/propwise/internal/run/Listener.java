package io.github.propwise.internal.run;

import io.github.propwise.model.Stage;

/** Hears of a run while it goes on. */
public interface Listener {
    Listener SILENT = new Listener() {
        @Override
        public void finished(Stage stage) {}

        @Override
        public void progress(String message) {}
    };

    void finished(Stage stage);

    /** A sign of life from a long stage, possibly on another thread. */
    void progress(String message);
}
