package it;

import lombok.Data;
import lombok.extern.slf4j.Slf4j;

@Data
@Slf4j
public class Customer {
    private final String name;

    public boolean isValid() {
        return !getName().isBlank() && getName().length() < 40;
    }

    public String normalize(String text) {
        log.debug("normalizing {}", text);
        return text.trim();
    }
}
