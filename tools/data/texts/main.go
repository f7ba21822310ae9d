// Command texts extracts every text of the full screen, the lessons' too, into the template that
// translators start from. Run it from the top of the repository.
//
//	go run ./tools/data/texts
package main

import (
	"log"
	"os"
	"path/filepath"
)

const templatePath = "internal/words/catalogues/template.pot"

func main() {
	texts, err := extract(".")
	if err == nil {
		err = os.WriteFile(filepath.FromSlash(templatePath), texts.template(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
