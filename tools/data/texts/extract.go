package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
)

const noteMark = "Translators:"

// extract reads the source under a repository's top directory.
func extract(top string) (messages, error) {
	var all messages
	source := os.DirFS(top + "/internal")
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		return all.addFile(name, code)
	})
	return all, err
}

// addFile adds the text of each call of words.Say, SayAs and Count.
func (all *messages) addFile(name string, code []byte) error {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, code, parser.ParseComments)
	if err != nil {
		return err
	}
	notes := notesByLine(positions, file)
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		m := new(message)
		var fields []*string
		arguments := call.Args
		switch functionOfWords(file, call) {
		case "Say":
			fields = []*string{&m.english}
		case "SayAs":
			fields = []*string{&m.context, &m.english}
		case "Count":
			fields, arguments = []*string{&m.english, &m.plural}, arguments[1:]
		default:
			continue
		}
		position := positions.Position(call.Pos())
		if !readConstants(arguments, fields) {
			return fmt.Errorf("%v: write this text as a string in the call, or it can't be translated", position)
		}
		m.files = []string{name}
		m.notes = notes[position.Line]
		all.add(*m)
	}
	return nil
}

// functionOfWords names the function of package words that a call is of, if any.
func functionOfWords(file *ast.File, call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		if file.Name.Name == "words" {
			return function.Name
		}
	case *ast.SelectorExpr:
		if owner, isName := function.X.(*ast.Ident); isName && owner.Name == "words" {
			return function.Sel.Name
		}
	}
	return ""
}

// notesByLine has each comment for translators, by the line that follows it.
func notesByLine(positions *token.FileSet, file *ast.File) map[int][]string {
	notes := map[int][]string{}
	for _, comment := range file.Comments {
		if note, isNote := strings.CutPrefix(comment.Text(), noteMark); isNote {
			notes[positions.Position(comment.End()).Line+1] = []string{strings.Join(strings.Fields(note), " ")}
		}
	}
	return notes
}

func readConstants(arguments []ast.Expr, into []*string) bool {
	for i, argument := range arguments {
		text, isConstant := constant(argument)
		if !isConstant {
			return false
		}
		*into[i] = text
	}
	return true
}

// constant reads a string, or a sum of strings.
func constant(expression ast.Expr) (text string, isConstant bool) {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		first, isFirstConstant := constant(e.X)
		second, isSecondConstant := constant(e.Y)
		return first + second, isFirstConstant && isSecondConstant
	}
	return "", false
}
