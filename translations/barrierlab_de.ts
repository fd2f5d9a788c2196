<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated; no native speaker has reviewed it. -->
<TS version="2.1" language="de"><context><name>BarrierLab</name><message><source>
%1 of the product</source><translation>
%1 des Produkts</translation></message>
<message><source>
%1 to %2</source><translation>
%1 bis %2</translation></message>
<message><source>      |  %1:  lines %2</source><translation>      |  %1:  Geraden %2</translation></message>
<message><source>  (out of date)</source><translation>  (veraltet)</translation></message>
<message><source>  No split helps.</source><translation>  Keine Teilung hilft.</translation></message>
<message><source> (%1 counting the %2 excluded)</source><translation> (%1 samt den %2 ausgeschlossenen)</translation></message>
<message><source> and </source><translation> und </translation></message>
<message><source> to </source><translation> bis </translation></message>
<message><source>"%1" (%2 rows, %3 columns)</source><translation>„%1“ (%2 Zeilen, %3 Spalten)</translation></message>
<message><source>"%1" cannot be appended to "%2", because only one of them states its unit. State the unit in both headers.</source><translation>„%1“ lässt sich nicht an „%2“ anhängen, da nur eine der Spalten ihre Einheit nennt. Geben Sie sie in beiden Spaltenköpfen an.</translation></message>
<message><source>"%1" cannot be both the forward and the reverse barrier.</source><translation>„%1“ kann nicht zugleich Hin- und Rückbarriere sein.</translation></message>
<message><source>"%1" cannot be both the reactants and the products.</source><translation>„%1“ kann nicht zugleich Edukte und Produkte enthalten.</translation></message>
<message><source>"%1" cannot serve as a computed barrier: it holds no numbers, or the barrier itself.</source><translation>„%1“ taugt nicht als berechnete Barriere: Die Spalte enthält keine Zahlen oder die Barriere selbst.</translation></message>
<message><source>"%1" could be in K or in °C.</source><translation>„%1“ könnte in K oder in °C angegeben sein.</translation></message>
<message><source>"%1" could be the reaction energy, or another difference of energies.</source><translation>„%1“ könnte die Reaktionsenergie oder eine andere Energiedifferenz sein.</translation></message>
<message><source>"%1" could hold k, log k or ln k.</source><translation>„%1“ könnte k, log k oder ln k enthalten.</translation></message>
<message><source>"%1" does not hold numbers, so it takes no threshold.</source><translation>„%1“ enthält keine Zahlen und erlaubt daher keinen Schwellenwert.</translation></message>
<message><source>"%1" does not vary in the training rows, so GPR and SVM drop it.</source><translation>„%1“ ist in den Trainingszeilen konstant; GPR und SVM lassen es daher weg.</translation></message>
<message><source>"%1" gives several units for "%2": %3. Convert the rows to one unit.</source><translation>„%1“ nennt mehrere Einheiten für „%2“: %3. Rechnen Sie die Zeilen in eine Einheit um.</translation></message>
<message><source>"%1" gives the barrier away, so it cannot be an input for predicting it.</source><translation>„%1“ verrät die Barriere und kann daher keine Eingangsgröße für ihre Vorhersage sein.</translation></message>
<message><source>"%1" gives the unit of "%2" as %3, but only in some rows.</source><translation>„%1“ nennt %3 als Einheit von „%2“, aber nur in einigen Zeilen.</translation></message>
<message><source>"%1" gives the unit of "%2" as %3.</source><translation>„%1“ nennt %3 als Einheit von „%2“.</translation></message>
<message><source>"%1" has no value.</source><translation>„%1“ hat keinen Wert.</translation></message>
<message><source>"%1" in "%2" is ambiguous: its separator could mark decimals or thousands. Write the whole column with decimal points only.</source><translation>„%1“ in „%2“ ist mehrdeutig: Es könnte ein Dezimal- oder Tausendertrennzeichen sein. Verwenden Sie in der ganzen Spalte nur Dezimalpunkte.</translation></message>
<message><source>"%1" in "%2" is not a number.</source><translation>„%1“ in „%2“ ist keine Zahl.</translation></message>
<message><source>"%1" in %2</source><translation>„%1“ in %2</translation></message>
<message><source>"%1" in the rule is not a number.</source><translation>„%1“ in der Regel ist keine Zahl.</translation></message>
<message><source>"%1" is named like a rate constant, not a barrier.</source><translation>„%1“ ist wie eine Geschwindigkeitskonstante benannt, nicht wie eine Barriere.</translation></message>
<message><source>"%1" is not a clear temperature. Write it as 25C or 298.15K.</source><translation>„%1“ ist keine eindeutige Temperatur. Schreiben Sie etwa 25C oder 298.15K.</translation></message>
<message><source>"%1" is the barrier itself, so it cannot be an input for predicting it.</source><translation>„%1“ ist die Barriere selbst und kann daher keine Eingangsgröße für ihre Vorhersage sein.</translation></message>
<message><source>"%1" looks like a temperature. Slow reactions are run hot, so it gives the barrier away and flatters the errors.</source><translation>„%1“ scheint eine Temperatur zu sein. Langsame Reaktionen werden erhitzt; sie verrät also die Barriere und schönt die Fehler.</translation></message>
<message><source>"%1" looks like something that is known only with the barrier. If so, it flatters the errors.</source><translation>„%1“ scheint erst mit der Barriere bekannt zu sein. Falls ja, schönt das die Fehler.</translation></message>
<message><source>"%1" may not be in mol/L and seconds as it stands.</source><translation>„%1“ liegt womöglich nicht in mol/L und Sekunden vor.</translation></message>
<message><source>"%1" may not have the sign of a reaction energy, which is products minus reactants.</source><translation>„%1“ hat womöglich nicht das Vorzeichen einer Reaktionsenergie (Produkte minus Edukte).</translation></message>
<message><source>"%1" needs a factor above zero that brings it to mol/L and seconds.</source><translation>„%1“ braucht einen Faktor größer null zur Umrechnung in mol/L und Sekunden.</translation></message>
<message><source>"%1" seems to be in a unit other than kcal/mol, kJ/mol, eV and hartree.</source><translation>„%1“ scheint eine andere Einheit als kcal/mol, kJ/mol, eV oder hartree zu haben.</translation></message>
<message><source>"%1" states no unit, and is assumed to be in %2.</source><translation>„%1“ nennt keine Einheit; angenommen wird %2.</translation></message>
<message><source>"%1" states no unit, but the title may: "%2".</source><translation>„%1“ nennt keine Einheit, aber vielleicht der Titel: „%2“.</translation></message>
<message><source>"%1" states no unit. Its median, %2, would be an unusual barrier in %3, which is assumed.</source><translation>„%1“ nennt keine Einheit. Der Median, %2, wäre in der angenommenen Einheit %3 eine ungewöhnliche Barriere.</translation></message>
<message><source>"%1" was converted to %2.</source><translation>„%1“ wurde in %2 umgerechnet.</translation></message>
<message><source>"%1": %2</source><translation>„%1“: %2</translation></message>
<message><source>"%1": %2 %3.</source><translation>„%1“: %2 %3.</translation></message>
<message><source>"Computed, corrected" is one straight line from the computed barrier to the given one.</source><translation>„Berechnet, korrigiert“ ist eine einzige Gerade von der berechneten zur angegebenen Barriere.</translation></message>
<message><source>"EA" could be an activation energy or an electron affinity.</source><translation>„EA“ könnte eine Aktivierungsenergie oder eine Elektronenaffinität sein.</translation></message>
<message><source>"Linear" is plain least squares, which overfits many features.</source><translation>„Linear“ ist ein einfacher Kleinste-Quadrate-Fit, der bei vielen Merkmalen überanpasst.</translation></message>
<message><source>"Lines" has one fit for each type.</source><translation>„Geraden“ hat einen Fit je Typ.</translation></message>
<message><source>"Own splits" has one fit for each class, by rules that were chosen with all reactions in view.</source><translation>„Eigene Teilungen“ hat einen Fit je Klasse, nach Regeln, die mit Blick auf alle Reaktionen gewählt wurden.</translation></message>
<message><source>"Split lines" has lines on classes that are grown automatically within each training fold.</source><translation>„Geteilte Geraden“ hat Geraden für Klassen, die in jedem Trainings-Fold automatisch gebildet werden.</translation></message>
<message><source>%1
MAE %2</source><translation>%1
MAE %2</translation></message>
<message><source>%1 %2
%3 to %4
half-life %5</source><translation>%1 %2
%3 bis %4
Halbwertszeit %5</translation></message>
<message><source>%1 %2 above</source><translation>%1 %2 über</translation></message>
<message><source>%1 %2 below</source><translation>%1 %2 unter</translation></message>
<message><source>%1 %2 for "%3"</source><translation>%1 %2 für „%3“</translation></message>
<message><source>%1 (%2 classes)</source><translation>%1 (%2 Klassen)</translation></message>
<message><source>%1 (%2 off scale)</source><translation>%1 (%2 außerhalb)</translation></message>
<message><source>%1 (%2 to %3)</source><translation>%1 (%2 bis %3)</translation></message>
<message><source>%1 (%2)</source><translation>%1 (%2)</translation></message>
<message><source>%1 (arrangement %2)</source><translation>%1 (Anordnung %2)</translation></message>
<message><source>%1 (assumed)</source><translation>%1 (angenommen)</translation></message>
<message><source>%1 (from %2, assumed)</source><translation>%1 (aus %2, angenommen)</translation></message>
<message><source>%1 (in %2)</source><translation>%1 (in %2)</translation></message>
<message><source>%1 (n %2, held-out RMSE %3)</source><translation>%1 (n %2, Validierungs-RMSE %3)</translation></message>
<message><source>%1 (stated)</source><translation>%1 (angegeben)</translation></message>
<message><source>%1 Choose one with %2sheet NAME.</source><translation>%1 Wählen Sie eines mit %2sheet NAME.</translation></message>
<message><source>%1 Choose the encoding in which these lines read correctly.</source><translation>%1 Wählen Sie die Kodierung, in der diese Zeilen richtig erscheinen.</translation></message>
<message><source>%1 Common slope %2.</source><translation>%1 Gemeinsame Steigung %2.</translation></message>
<message><source>%1 Fit: %2, with a held-out RMSE of %3 %4 (straight lines: %5). %6</source><translation>%1 Fit: %2, mit einem Validierungs-RMSE von %3 %4 (Geraden: %5). %6</translation></message>
<message><source>%1 GPR's held-out prediction: %2 of its standard deviations.</source><translation>%1 der GPR-Validierungsvorhersage: %2 ihrer Standardabweichungen.</translation></message>
<message><source>%1 Save it as "CSV UTF-8", or name its encoding, as in %2encoding windows-1252.</source><translation>%1 Speichern Sie die Datei als „CSV UTF-8“ oder nennen Sie ihre Kodierung, etwa %2encoding windows-1252.</translation></message>
<message><source>%1 State kcal/mol, kJ/mol, eV or hartree in its header.</source><translation>%1 Geben Sie im Spaltenkopf kcal/mol, kJ/mol, eV oder hartree an.</translation></message>
<message><source>%1 across %2</source><translation>%1 über %2</translation></message>
<message><source>%1 against %2</source><translation>%1 gegen %2</translation></message>
<message><source>%1 against %2 measured: MAE %3.</source><translation>%1 gegen %2 gemessene: MAE %3.</translation></message>
<message><source>%1 already has this frame.</source><translation>%1 hat diesen Frame bereits.</translation></message>
<message><source>%1 and %2</source><translation>%1 und %2</translation></message>
<message><source>%1 at a reacting atom</source><translation>%1 an einem reagierenden Atom</translation></message>
<message><source>%1 beside %2</source><translation>%1 neben %2</translation></message>
<message><source>%1 cannot become %2: pair two atoms of one element.</source><translation>%1 kann nicht zu %2 werden: Ordnen Sie zwei Atome desselben Elements einander zu.</translation></message>
<message><source>%1 changed from %2 to %3</source><translation>%1 von %2 auf %3 geändert</translation></message>
<message><source>%1 corrected from %2 to %3</source><translation>%1 von %2 auf %3 korrigiert</translation></message>
<message><source>%1 corrected from %2 to %3 %4</source><translation>%1 von %2 auf %3 %4 korrigiert</translation></message>
<message><source>%1 counting the %2 excluded.</source><translation>%1 samt den %2 ausgeschlossenen.</translation></message>
<message><source>%1 does not apply to the kind "%2".</source><translation>%1 gilt nicht für die Art „%2“.</translation></message>
<message><source>%1 for the class "%2" (n = %3).</source><translation>%1 für die Klasse „%2“ (n = %3).</translation></message>
<message><source>%1 for the classes with the highest RMSE (%2 of %3).</source><translation>%1 für die Klassen mit dem höchsten RMSE (%2 von %3).</translation></message>
<message><source>%1 for the classes with the largest shares of the error (%2 of %3).</source><translation>%1 für die Klassen mit den größten Fehleranteilen (%2 von %3).</translation></message>
<message><source>%1 for the largest classes (%2 of %3).</source><translation>%1 für die größten Klassen (%2 von %3).</translation></message>
<message><source>%1 has no reaction to map.</source><translation>%1 hat keine Reaktion für eine Atomzuordnung.</translation></message>
<message><source>%1 has not run yet.</source><translation>%1 ist noch nicht gelaufen.</translation></message>
<message><source>%1 has other molecules now, so its corrected map is dropped.</source><translation>%1 hat jetzt andere Moleküle; die korrigierte Atomzuordnung entfällt.</translation></message>
<message><source>%1 holds no geometry of these reactions.</source><translation>%1 enthält keine Geometrie dieser Reaktionen.</translation></message>
<message><source>%1 in %2</source><translation>%1 in %2</translation></message>
<message><source>%1 in the products</source><translation>%1 in den Produkten</translation></message>
<message><source>%1 is "%2" minus "%3".</source><translation>%1 ist „%2“ minus „%3“.</translation></message>
<message><source>%1 is a project, and a table is needed here.</source><translation>%1 ist ein Projekt; hier wird eine Tabelle benötigt.</translation></message>
<message><source>%1 is a source table, which is never overwritten. Choose another name.</source><translation>%1 ist eine Quelltabelle und wird nie überschrieben. Wählen Sie einen anderen Namen.</translation></message>
<message><source>%1 is already in the table. Reload the source to read it again.</source><translation>%1 ist bereits in der Tabelle. Laden Sie die Quelle neu, um sie erneut zu lesen.</translation></message>
<message><source>%1 is best, with an MAE of %2 %3. Allowing for its having been chosen (bootstrap bias-corrected cross-validation), expect %4 (95% interval %5 to %6).</source><translation>%1 ist am besten, mit einem MAE von %2 %3. Um die Auswahl bereinigt (Kreuzvalidierung mit Bootstrap-Biaskorrektur) ist %4 zu erwarten (95%-Intervall %5 bis %6).</translation></message>
<message><source>%1 is larger than the limit of 1 GiB.</source><translation>%1 überschreitet die Grenze von 1 GiB.</translation></message>
<message><source>%1 is no guide here.</source><translation>%1 ist hier nicht aussagekräftig.</translation></message>
<message><source>%1 is no longer there, so that decision is dropped.</source><translation>%1 ist nicht mehr vorhanden; die Entscheidung entfällt.</translation></message>
<message><source>%1 may hold absolute energies of single states. A barrier and a reaction energy are differences: subtract the reactants' energy first.</source><translation>%1 enthält womöglich absolute Energien einzelner Zustände. Barriere und Reaktionsenergie sind Differenzen: Ziehen Sie zuerst die Energie der Edukte ab.</translation></message>
<message><source>%1 more</source><translation>%1 weitere</translation></message>
<message><source>%1 must be from %2 to %3.</source><translation>%1 muss zwischen %2 und %3 liegen.</translation></message>
<message><source>%1 not given</source><translation>%1 nicht angegeben</translation></message>
<message><source>%1 of %2 predicted, in %3 with 95% intervals; %4 with a warning.</source><translation>%1 von %2 vorhergesagt, in %3 mit 95%-Intervallen; %4 mit Warnung.</translation></message>
<message><source>%1 of %2; others: %3</source><translation>%1 von %2; andere: %3</translation></message>
<message><source>%1 others</source><translation>%1 weitere</translation></message>
<message><source>%1 predicts no reaction.</source><translation>%1 sagt keine Reaktion vorher.</translation></message>
<message><source>%1 put back from %2 to %3 %4</source><translation>%1 von %2 auf %3 %4 zurückgesetzt</translation></message>
<message><source>%1 random folds</source><translation>%1 zufällige Folds</translation></message>
<message><source>%1 rows are used. These are not; correct them in the file and open it again.</source><translation>%1 Zeilen werden verwendet, diese nicht. Korrigieren Sie sie in der Datei und öffnen Sie diese erneut.</translation></message>
<message><source>%1 rows have a repeat, reverse or isomer by stereochemistry or charge in another fold, which can flatter the errors.</source><translation>%1 Zeilen haben eine Wiederholung, Rückreaktion oder Stereo- bzw. Ladungsvariante in einem anderen Fold, was die Fehler schönen kann.</translation></message>
<message><source>%1 rows have a repeat, with the same inputs, in another fold, which can flatter the errors.</source><translation>%1 Zeilen haben eine Wiederholung mit denselben Eingangsgrößen in einem anderen Fold, was die Fehler schönen kann.</translation></message>
<message><source>%1 selected; the first is </source><translation>%1 ausgewählt; die erste ist </translation></message>
<message><source>%1 sends more than the limit of 64 MiB. Nothing was kept.</source><translation>%1 sendet mehr als die erlaubten 64 MiB. Nichts wurde gespeichert.</translation></message>
<message><source>%1 takes %2, not "%3".</source><translation>%1 erwartet %2, nicht „%3“.</translation></message>
<message><source>%1 takes kcal/mol, kJ/mol, eV or hartree, not "%2".</source><translation>%1 erwartet kcal/mol, kJ/mol, eV oder hartree, nicht „%2“.</translation></message>
<message><source>%1 tells something: the surest half has an MAE of %2 %3, against %4.</source><translation>%1 ist aussagekräftig: Die sicherste Hälfte hat einen MAE von %2 %3, gegenüber %4.</translation></message>
<message><source>%1 that becomes %2</source><translation>%1 (wird zu %2)</translation></message>
<message><source>%1 that bonds to %2</source><translation>%1 (bindet an %2)</translation></message>
<message><source>%1 that loses %2</source><translation>%1 (verliert %2)</translation></message>
<message><source>%1 that trades %2 for %3</source><translation>%1 (tauscht %2 gegen %3)</translation></message>
<message><source>%1 the line through the rest of its class: studentised residual %2.</source><translation>%1 der Geraden durch den Rest ihrer Klasse: studentisiertes Residuum %2.</translation></message>
<message><source>%1 to %2</source><translation>%1 bis %2</translation></message>
<message><source>%1 × %2 mm. Click a point to pin its reaction. Drag a legend or a pin; a double click puts it back.</source><translation>%1 × %2 mm. Ein Klick auf einen Punkt heftet seine Reaktion an. Legenden und Pins lassen sich ziehen; ein Doppelklick setzt sie zurück.</translation></message>
<message><source>%1 → %2 classes; held-out RMSE %3 → %4</source><translation>%1 → %2 Klassen; Validierungs-RMSE %3 → %4</translation></message>
<message><source>%1%</source><translation>%1%</translation></message>
<message><source>%1% of the held-out squared error of all reactions.</source><translation>%1% des quadratischen Validierungsfehlers aller Reaktionen.</translation></message>
<message><source>%1, %2: fold %3 of %4 done, MAE so far %5</source><translation>%1, %2: Fold %3 von %4 fertig, MAE bisher %5</translation></message>
<message><source>%1, following Kammeraad et al. %2.</source><translation>%1, in Anlehnung an Kammeraad et al. %2.</translation></message>
<message><source>%1, one column</source><translation>%1, einspaltig</translation></message>
<message><source>%1, or not</source><translation>%1 oder nicht</translation></message>
<message><source>%1, relative to "%2".</source><translation>%1, relativ zu „%2“.</translation></message>
<message><source>%1, split by %2: %3 -&gt; %4 for this rule (%5)</source><translation>%1, geteilt nach %2: %3 -&gt; %4 für diese Regel (%5)</translation></message>
<message><source>%1, two columns</source><translation>%1, zweispaltig</translation></message>
<message><source>%1, with its spread,</source><translation>%1 mit Streuung</translation></message>
<message><source>%1. Repeat it for several plots; what follows each belongs to it</source><translation>%1. Für mehrere Diagramme wiederholen; was jeweils folgt, gehört dazu</translation></message>
<message><source>%1: %2</source><translation>%1: %2</translation></message>
<message><source>%1: %2 of %3 rows used; %4, in %5.</source><translation>%1: %2 von %3 Zeilen verwendet; %4, in %5.</translation></message>
<message><source>%1: %2 or more</source><translation>%1: mindestens %2</translation></message>
<message><source>%1: %2 to %3</source><translation>%1: %2 bis %3</translation></message>
<message><source>%1: %2, %3 reactions
  %4
  %5</source><translation>%1: %2, %3 Reaktionen
  %4
  %5</translation></message>
<message><source>%1: %2. The decision still stands.</source><translation>%1: %2. Die Entscheidung gilt weiter.</translation></message>
<message><source>%1: at most %2</source><translation>%1: höchstens %2</translation></message>
<message><source>%1: its name does not say reactant, ts or product.</source><translation>%1: Der Name enthält weder reactant noch ts noch product.</translation></message>
<message><source>%1: little better than the mean.</source><translation>%1: kaum besser als der Mittelwert.</translation></message>
<message><source>%1: still gaining.</source><translation>%1: wird noch besser.</translation></message>
<message><source>%1: there is no class "%2". Give its name as fit prints it, or its place as #1, #2, ...</source><translation>%1: Es gibt keine Klasse „%2“. Geben Sie ihren Namen an, wie fit ihn ausgibt, oder ihre Position als #1, #2, ...</translation></message>
<message><source>%1: within 10% of its last error from %2 reactions on.</source><translation>%1: ab %2 Reaktionen höchstens 10% vom letzten Fehler entfernt.</translation></message>
<message><source>%1; features: %2</source><translation>%1; Merkmale: %2</translation></message>
<message><source>%1; of several, the first fills "predicted"</source><translation>%1; bei mehreren füllt das erste „predicted“</translation></message>
<message><source>%L1 automatic</source><translation>%L1 automatisch</translation></message>
<message><source>%L1 completed</source><translation>%L1 ergänzt</translation></message>
<message><source>%L1 corrected</source><translation>%L1 korrigiert</translation></message>
<message><source>%L1 doubtful</source><translation>%L1 zweifelhaft</translation></message>
<message><source>%L1 kept as given though fewer bond changes would do</source><translation>%L1 wie angegeben behalten, obwohl weniger Bindungsänderungen genügen</translation></message>
<message><source>%L1 of %L2</source><translation>%L1 von %L2</translation></message>
<message><source>%L1 rows are locked away (%2%, seed %3).</source><translation>%L1 Zeilen sind gesperrt (%2%, Startwert %3).</translation></message>
<message><source>%L1 rows: %L2 new, %L3 changed, %L4 gone.</source><translation>%L1 Zeilen: %L2 neu, %L3 geändert, %L4 entfallen.</translation></message>
<message><source>&amp;3D in its own window</source><translation>&amp;3D in eigenem Fenster</translation></message>
<message><source>&amp;About BarrierLab</source><translation>Über &amp;BarrierLab</translation></message>
<message><source>&amp;Apply</source><translation>An&amp;wenden</translation></message>
<message><source>&amp;Auto-split…</source><translation>Auto-&amp;Teilung…</translation></message>
<message><source>&amp;Barriers and transition states (slower)</source><translation>&amp;Barrieren und Übergangszustände (langsamer)</translation></message>
<message><source>&amp;Columns…</source><translation>&amp;Spalten…</translation></message>
<message><source>&amp;Copy</source><translation>&amp;Kopieren</translation></message>
<message><source>&amp;Data</source><translation>Da&amp;ten</translation></message>
<message><source>&amp;Descriptors at the reacting atoms</source><translation>&amp;Deskriptoren an den reagierenden Atomen</translation></message>
<message><source>&amp;Dissolve merger</source><translation>Zusammenlegung auf&amp;lösen</translation></message>
<message><source>&amp;Drop the correction</source><translation>Korrektur &amp;verwerfen</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Bearbeiten</translation></message>
<message><source>&amp;Export figure…</source><translation>Abbildung &amp;exportieren…</translation></message>
<message><source>&amp;Export geometries…</source><translation>Geometrien &amp;exportieren…</translation></message>
<message><source>&amp;Export image…</source><translation>Bild &amp;exportieren…</translation></message>
<message><source>&amp;Export report…</source><translation>Bericht &amp;exportieren…</translation></message>
<message><source>&amp;Export…</source><translation>&amp;Exportieren…</translation></message>
<message><source>&amp;Factor that puts k in mol/L and seconds</source><translation>&amp;Faktor für k in mol/L und Sekunden</translation></message>
<message><source>&amp;File</source><translation>&amp;Datei</translation></message>
<message><source>&amp;Font</source><translation>&amp;Schrift</translation></message>
<message><source>&amp;Free energies, at</source><translation>&amp;Freie Enthalpien bei</translation></message>
<message><source>&amp;Height</source><translation>&amp;Höhe</translation></message>
<message><source>&amp;Help</source><translation>&amp;Hilfe</translation></message>
<message><source>&amp;Import geometries</source><translation>Geometrien &amp;importieren</translation></message>
<message><source>&amp;Kind</source><translation>&amp;Art</translation></message>
<message><source>&amp;Language</source><translation>&amp;Sprache</translation></message>
<message><source>&amp;Lock away a test set…</source><translation>&amp;Testsatz sperren…</translation></message>
<message><source>&amp;Manual</source><translation>&amp;Handbuch</translation></message>
<message><source>&amp;Merge selected classes</source><translation>Gewählte Klassen &amp;zusammenlegen</translation></message>
<message><source>&amp;Name</source><translation>&amp;Name</translation></message>
<message><source>&amp;Note:</source><translation>&amp;Notiz:</translation></message>
<message><source>&amp;Open…</source><translation>Ö&amp;ffnen…</translation></message>
<message><source>&amp;Paste as a new table</source><translation>Als neue &amp;Tabelle einfügen</translation></message>
<message><source>&amp;Predict</source><translation>&amp;Vorhersagen</translation></message>
<message><source>&amp;Quit</source><translation>&amp;Beenden</translation></message>
<message><source>&amp;Reactions</source><translation>&amp;Reaktionen</translation></message>
<message><source>&amp;Reason:</source><translation>&amp;Grund:</translation></message>
<message><source>&amp;Reset the layout</source><translation>&amp;Layout zurücksetzen</translation></message>
<message><source>&amp;Reset view</source><translation>Ansicht &amp;zurücksetzen</translation></message>
<message><source>&amp;Restore selected</source><translation>Auswahl &amp;wieder aufnehmen</translation></message>
<message><source>&amp;Reveal the test set…</source><translation>Testsatz &amp;aufdecken…</translation></message>
<message><source>&amp;Save project</source><translation>Projekt &amp;speichern</translation></message>
<message><source>&amp;Share:</source><translation>&amp;Anteil:</translation></message>
<message><source>&amp;Size</source><translation>&amp;Größe</translation></message>
<message><source>&amp;Solvent</source><translation>&amp;Lösungsmittel</translation></message>
<message><source>&amp;Temperature of all rows</source><translation>&amp;Temperatur aller Zeilen</translation></message>
<message><source>&amp;Theme</source><translation>&amp;Design</translation></message>
<message><source>&amp;Title</source><translation>&amp;Titel</translation></message>
<message><source>&amp;Tutorial</source><translation>&amp;Tutorial</translation></message>
<message><source>&amp;Unit</source><translation>Ei&amp;nheit</translation></message>
<message><source>&amp;View</source><translation>&amp;Ansicht</translation></message>
<message><source>&amp;Width</source><translation>&amp;Breite</translation></message>
<message><source>&amp;by</source><translation>&amp;nach</translation></message>
<message><source>&amp;up to</source><translation>&amp;bis</translation></message>
<message><source>(empty)</source><translation>(leer)</translation></message>
<message><source>* Under five reactions: what is given is a prediction that leans on a coarser class.</source><translation>* Unter fünf Reaktionen: Angegeben ist eine Vorhersage, die sich auf eine gröbere Klasse stützt.</translation></message>
<message><source>, %L1 locked away</source><translation>, %L1 gesperrt</translation></message>
<message><source>, against %1</source><translation>, gegen %1</translation></message>
<message><source>, and </source><translation>, und </translation></message>
<message><source>, as class means</source><translation>, als Klassenmittel</translation></message>
<message><source>--all exports the saved figures with the plots and folds that they have.</source><translation>--all exportiert die gespeicherten Abbildungen mit ihren eigenen Diagrammen und Folds.</translation></message>
<message><source>--auto splits all classes, so it does not go with --class.</source><translation>--auto teilt alle Klassen und passt daher nicht zu --class.</translation></message>
<message><source>--compute works out missing reaction energies with GFN2-xTB.</source><translation>--compute berechnet fehlende Reaktionsenergien mit GFN2-xTB.</translation></message>
<message><source>--concentration must be above zero.</source><translation>--concentration muss größer als null sein.</translation></message>
<message><source>--pin: %1 is not in the class that is plotted.</source><translation>--pin: %1 gehört nicht zur dargestellten Klasse.</translation></message>
<message><source>--pin: there is no reaction "%1". Give its id, or its line as "line 12".</source><translation>--pin: Es gibt keine Reaktion „%1“. Geben Sie ihre ID an oder ihre Zeile als "line 12".</translation></message>
<message><source>--quantity takes E, H or G.</source><translation>--quantity erwartet E, H oder G.</translation></message>
<message><source>--rate-scale takes k, log or ln.</source><translation>--rate-scale erwartet k, log oder ln.</translation></message>
<message><source>--reload needs a saved project as FILE.</source><translation>--reload braucht als FILE ein gespeichertes Projekt.</translation></message>
<message><source>--review lists those that deserve a look.</source><translation>--review listet auf, welche einen Blick verdienen.</translation></message>
<message><source>--row: there is no reaction "%1".</source><translation>--row: Es gibt keine Reaktion „%1“.</translation></message>
<message><source>--split "%1" divides no class.</source><translation>--split "%1" teilt keine Klasse.</translation></message>
<message><source>--temperature is in K: %1 K is %2 °C.</source><translation>--temperature ist in K: %1 K sind %2 °C.</translation></message>
<message><source>--temperature takes a value above absolute zero, such as 298.15, 298.15K or 25C.</source><translation>--temperature erwartet einen Wert über dem absoluten Nullpunkt, etwa 298.15, 298.15K oder 25C.</translation></message>
<message><source>--timeout must be above 0 and at most %1, and --jobs at most %2.</source><translation>--timeout muss über 0 und höchstens %1 sein, --jobs höchstens %2.</translation></message>
<message><source>--types takes elements, bonds, pattern or a column's name, not "%1".</source><translation>--types erwartet elements, bonds, pattern oder einen Spaltennamen, nicht „%1“.</translation></message>
<message><source>--what takes dataset, log or model.</source><translation>--what erwartet dataset, log oder model.</translation></message>
<message><source>1,3-relation of the free ends of %1</source><translation>1,3-Stellung der freien Enden von %1</translation></message>
<message><source>2 neighbours</source><translation>2 Nachbarn</translation></message>
<message><source>25 °C or 298 K</source><translation>25 °C oder 298 K</translation></message>
<message><source>3- or 4-ring atom next to %1</source><translation>3- oder 4-Ring-Atom neben %1</translation></message>
<message><source>3- or 4-ring that holds %1</source><translation>3- oder 4-Ring mit %1</translation></message>
<message><source>3- or 4-ring through %1</source><translation>3- oder 4-Ring über %1</translation></message>
<message><source>3-ring through %1</source><translation>3-Ring über %1</translation></message>
<message><source>3D</source><translation>3D</translation></message>
<message><source>3D view</source><translation>3D-Ansicht</translation></message>
<message><source>95% bands:</source><translation>95%-Bänder:</translation></message>
<message><source>95% confidence band</source><translation>95%-Konfidenzband</translation></message>
<message><source>95% intervals</source><translation>95%-Intervalle</translation></message>
<message><source>95% prediction band</source><translation>95%-Vorhersageband</translation></message>
<message><source>&lt;- applied</source><translation>&lt;- angewendet</translation></message>
<message><source>=O on %1</source><translation>=O an %1</translation></message>
<message><source>A column of barriers from a cheaper method, to compare raw and corrected</source><translation>Eine Spalte mit Barrieren einer günstigeren Methode, zum Vergleich roh und korrigiert</translation></message>
<message><source>A correction must be a number.</source><translation>Eine Korrektur muss eine Zahl sein.</translation></message>
<message><source>A curve that still falls at its right end would gain from more data; a level one needs better features.</source><translation>Fällt eine Kurve am rechten Ende noch, helfen mehr Daten; eine flache braucht bessere Merkmale.</translation></message>
<message><source>A dashed coloured line has under five reactions, and leans on that of a coarser class.</source><translation>Eine gestrichelte farbige Gerade hat weniger als fünf Reaktionen und stützt sich auf die einer gröberen Klasse.</translation></message>
<message><source>A dashed grey line is that of the unsplit class.</source><translation>Eine gestrichelte graue Gerade ist die der ungeteilten Klasse.</translation></message>
<message><source>A figure can hold at most %1 plots.</source><translation>Eine Abbildung fasst höchstens %1 Diagramme.</translation></message>
<message><source>A figure cannot be drawn.</source><translation>Eine Abbildung lässt sich nicht zeichnen.</translation></message>
<message><source>A figure for a paper, as PDF, SVG, PNG or TIFF</source><translation>Eine Abbildung für eine Publikation als PDF, SVG, PNG oder TIFF</translation></message>
<message><source>A later step has changed this decision.</source><translation>Ein späterer Schritt hat diese Entscheidung geändert.</translation></message>
<message><source>A later version of a project's table, to carry its decisions over to</source><translation>Eine neuere Fassung der Projekttabelle, auf die die Entscheidungen übertragen werden</translation></message>
<message><source>A line against "%1" was fitted by least squares to each class of five or more reactions.</source><translation>An jede Klasse mit mindestens fünf Reaktionen wurde eine Gerade gegen „%1“ nach der Methode der kleinsten Quadrate angepasst.</translation></message>
<message><source>A locked row</source><translation>Eine gesperrte Zeile</translation></message>
<message><source>A measure of doubt is useful if its curve rises from left to right, and intervals are honest if they follow the diagonal.</source><translation>Ein Unsicherheitsmaß ist nützlich, wenn seine Kurve nach rechts steigt; Intervalle sind verlässlich, wenn sie der Diagonalen folgen.</translation></message>
<message><source>A mixture of solvents over several columns needs a column of amounts for each.</source><translation>Ein Lösungsmittelgemisch über mehrere Spalten braucht für jede eine Mengenspalte.</translation></message>
<message><source>A number of random folds (10), a column, reactant, type or scaffold</source><translation>Eine Anzahl zufälliger Folds (10), eine Spalte, reactant, type oder scaffold</translation></message>
<message><source>A part for each</source><translation>Ein Teil je Wert</translation></message>
<message><source>A project has one test set: a second would hold rows that have been seen.</source><translation>Ein Projekt hat nur einen Testsatz: Ein zweiter enthielte schon gesehene Zeilen.</translation></message>
<message><source>A quotation mark is never closed.</source><translation>Ein Anführungszeichen wird nicht geschlossen.</translation></message>
<message><source>A report for the supporting information, as HTML or PDF</source><translation>Ein Bericht für die Supporting Information als HTML oder PDF</translation></message>
<message><source>A rule on strain needs a threshold, such as strain&gt;10.</source><translation>Eine Regel zur Ringspannung braucht einen Schwellenwert, etwa strain&gt;10.</translation></message>
<message><source>A rule starts with ring-opened, ring-formed, reacting-ring, ts-ring, strain, pattern, has:, at: or a column's name. %1</source><translation>Eine Regel beginnt mit ring-opened, ring-formed, reacting-ring, ts-ring, strain, pattern, has:, at: oder einem Spaltennamen. %1</translation></message>
<message><source>A saved figure; or with --kind, the name that --save keeps it under</source><translation>Eine gespeicherte Abbildung; mit --kind der Name, unter dem --save sie ablegt</translation></message>
<message><source>A smaller class took the fit of the next coarser one, shifted by n/(n + 1) of its mean residual. The errors of these fits are leave-one-out.</source><translation>Kleinere Klassen übernahmen die Anpassung der nächstgröberen, verschoben um n/(n + 1) ihres mittleren Residuums. Die Fehler dieser Anpassungen sind Leave-one-out-Fehler.</translation></message>
<message><source>A substructure describes one side of a reaction, so it cannot hold “&gt;&gt;”.</source><translation>Eine Substruktur beschreibt eine Seite der Reaktion und darf daher kein „&gt;&gt;“ enthalten.</translation></message>
<message><source>A table of reactions, or a saved project</source><translation>Eine Reaktionstabelle oder ein gespeichertes Projekt</translation></message>
<message><source>A table of reactions, which needs no barriers, or a saved project</source><translation>Eine Reaktionstabelle, auch ohne Barrieren, oder ein gespeichertes Projekt</translation></message>
<message><source>A table of the reactions to predict</source><translation>Eine Tabelle der vorherzusagenden Reaktionen</translation></message>
<message><source>A table whose rows follow those of FILE; may be repeated</source><translation>Eine Tabelle, deren Zeilen an die von FILE angehängt werden; wiederholbar</translation></message>
<message><source>A temperature, scale or factor is for rate constants. Name their column with --rate.</source><translation>Temperatur, Skala und Faktor gelten für Geschwindigkeitskonstanten. Geben Sie deren Spalte mit --rate an.</translation></message>
<message><source>ARD</source><translation>ARD</translation></message>
<message><source>ARD is Bayesian linear regression with automatic relevance determination.</source><translation>ARD ist bayessche lineare Regression mit automatischer Relevanzbestimmung.</translation></message>
<message><source>ARD, 2nd order</source><translation>ARD, 2. Ordnung</translation></message>
<message><source>About BarrierLab</source><translation>Über BarrierLab</translation></message>
<message><source>Absolute error</source><translation>Absoluter Fehler</translation></message>
<message><source>Acetal or hemiacetal</source><translation>Acetal oder Halbacetal</translation></message>
<message><source>Action</source><translation>Aktion</translation></message>
<message><source>Add --save PROJECT to keep these splits.</source><translation>Ergänzen Sie --save PROJECT, um diese Teilungen zu behalten.</translation></message>
<message><source>Add a plot</source><translation>Neues Diagramm</translation></message>
<message><source>Add thermal corrections at this temperature, such as 298.15 or 25C</source><translation>Thermische Korrekturen bei dieser Temperatur addieren, etwa 298.15 oder 25C</translation></message>
<message><source>Add to report</source><translation>In den Bericht</translation></message>
<message><source>After</source><translation>Nachher</translation></message>
<message><source>After %1.</source><translation>Nach %1.</translation></message>
<message><source>Against all other reactions:</source><translation>Gegenüber allen anderen Reaktionen:</translation></message>
<message><source>Against the rest of the class. Click to split.</source><translation>Gegenüber dem Rest der Klasse. Zum Teilen klicken.</translation></message>
<message><source>Alcohol</source><translation>Alkohol</translation></message>
<message><source>Aldehyde</source><translation>Aldehyd</translation></message>
<message><source>Alkene</source><translation>Alken</translation></message>
<message><source>Alkyne</source><translation>Alkin</translation></message>
<message><source>All</source><translation>Alle</translation></message>
<message><source>All %L1</source><translation>Alle %L1</translation></message>
<message><source>All %L1 reactions, held-out RMSE in %2:    class means %3</source><translation>Alle %L1 Reaktionen, Validierungs-RMSE in %2:    Klassenmittel %3</translation></message>
<message><source>All %L1 reactions, held-out RMSE in %2:    lines %3</source><translation>Alle %L1 Reaktionen, Validierungs-RMSE in %2:    Geraden %3</translation></message>
<message><source>All classes</source><translation>Alle Klassen</translation></message>
<message><source>All files (*)</source><translation>Alle Dateien (*)</translation></message>
<message><source>All models were compared on the same folds (%1; seed %2).</source><translation>Alle Modelle wurden auf denselben Folds verglichen (%1; Seed %2).</translation></message>
<message><source>All reactions were taken as one type</source><translation>Alle Reaktionen wurden als ein Typ behandelt</translation></message>
<message><source>All reactions: %1</source><translation>Alle Reaktionen: %1</translation></message>
<message><source>Allene</source><translation>Allen</translation></message>
<message><source>Allowing for its having been chosen on these folds, the best model's MAE is %1.</source><translation>Bereinigt um seine Auswahl anhand dieser Folds hat das beste Modell einen MAE von %1.</translation></message>
<message><source>Already in the training data, and so not scored: %1.</source><translation>Schon in den Trainingsdaten und daher nicht bewertet: %1.</translation></message>
<message><source>Also</source><translation>Außerdem</translation></message>
<message><source>Also write OUT-data.csv and OUT-caption.txt</source><translation>Auch OUT-data.csv und OUT-caption.txt schreiben</translation></message>
<message><source>Also write its &amp;data and caption</source><translation>Auch &amp;Daten und Bildunterschrift speichern</translation></message>
<message><source>Also write the geometries to this file</source><translation>Auch die Geometrien in diese Datei schreiben</translation></message>
<message><source>Alteration</source><translation>Änderung</translation></message>
<message><source>Amide</source><translation>Amid</translation></message>
<message><source>Amine</source><translation>Amin</translation></message>
<message><source>An Evans-Polanyi line %1 was fitted by least squares to each class of five or more reactions.</source><translation>An jede Klasse mit mindestens fünf Reaktionen wurde eine Evans-Polanyi-Gerade %1 nach der Methode der kleinsten Quadrate angepasst.</translation></message>
<message><source>An XYZ file, or a folder with one for each reaction, to keep in the project</source><translation>Eine XYZ-Datei oder ein Ordner mit einer je Reaktion, zur Ablage im Projekt</translation></message>
<message><source>An axis cannot run from %1 to %2.</source><translation>Eine Achse kann nicht von %1 bis %2 laufen.</translation></message>
<message><source>An implicit solvent, or the column that names each row's</source><translation>Ein implizites Lösungsmittel oder die Spalte, die es je Zeile nennt</translation></message>
<message><source>An option for sbatch, as --sbatch=--time=2:00:00; may be repeated</source><translation>Eine Option für sbatch, etwa --sbatch=--time=2:00:00; wiederholbar</translation></message>
<message><source>An overlay needs transition states of one type.</source><translation>Eine Überlagerung braucht Übergangszustände eines Typs.</translation></message>
<message><source>Another language takes effect at the next start.</source><translation>Eine andere Sprache gilt ab dem nächsten Start.</translation></message>
<message><source>Appe&amp;nd…</source><translation>An&amp;hängen…</translation></message>
<message><source>Append</source><translation>Anhängen</translation></message>
<message><source>Appended</source><translation>Angehängt</translation></message>
<message><source>Appending</source><translation>Wird angehängt</translation></message>
<message><source>Applicability</source><translation>Anwendbarkeit</translation></message>
<message><source>Apply</source><translation>Anwenden</translation></message>
<message><source>Applying this rule removes the splits and mergers of the present parts. Undo brings them back.</source><translation>Diese Regel entfernt die Teilungen und Zusammenlegungen der jetzigen Teile. Rückgängig stellt sie wieder her.</translation></message>
<message><source>Aromatic ring</source><translation>Aromatischer Ring</translation></message>
<message><source>As &amp;CSV…</source><translation>Als &amp;CSV…</translation></message>
<message><source>As &amp;JSON…</source><translation>Als &amp;JSON…</translation></message>
<message><source>As in the column "%1"</source><translation>Wie in Spalte „%1“</translation></message>
<message><source>As in the table</source><translation>Wie in der Tabelle</translation></message>
<message><source>As the system</source><translation>Wie das System</translation></message>
<message><source>Ask next time</source><translation>Später fragen</translation></message>
<message><source>At a reacting atom</source><translation>An reagierendem Atom</translation></message>
<message><source>At most %1 reactions can be pinned to one plot.</source><translation>An ein Diagramm lassen sich höchstens %1 Reaktionen anheften.</translation></message>
<message><source>Atom %1 has more bonds than its valence allows.</source><translation>Atom %1 hat mehr Bindungen, als seine Valenz erlaubt.</translation></message>
<message><source>Atom map</source><translation>Zuordnung</translation></message>
<message><source>Atom map completed automatically.</source><translation>Atomzuordnung automatisch ergänzt.</translation></message>
<message><source>Atom map corrected by hand.</source><translation>Atomzuordnung von Hand korrigiert.</translation></message>
<message><source>Atom map corrected: %1</source><translation>Atomzuordnung korrigiert: %1</translation></message>
<message><source>Atom map of %1</source><translation>Atomzuordnung von %1</translation></message>
<message><source>Atom map put back: %1</source><translation>Atomzuordnung zurückgesetzt: %1</translation></message>
<message><source>Atom map?</source><translation>Atomzuordnung?</translation></message>
<message><source>Atom maps that were not given were found by minimising the number of bonds broken and formed.</source><translation>Fehlende Atomzuordnungen wurden durch Minimieren der Zahl gebrochener und gebildeter Bindungen bestimmt.</translation></message>
<message><source>Atom maps: %1.</source><translation>Atomzuordnungen: %1.</translation></message>
<message><source>Atom map…</source><translation>Zuordnung…</translation></message>
<message><source>Auto-split</source><translation>Auto-Teilung</translation></message>
<message><source>Auto-split curve</source><translation>Kurve der Auto-Teilung</translation></message>
<message><source>Auto-split grew your splits on all rows, so a learning curve would flatter them.</source><translation>Die Auto-Teilung hat Ihre Teilungen aus allen Zeilen erzeugt; eine Lernkurve würde sie daher schönen.</translation></message>
<message><source>Auto-split…</source><translation>Auto-Teilung…</translation></message>
<message><source>Automatic</source><translation>Automatisch</translation></message>
<message><source>Average-linkage clustering by Spearman's ρ, cut at |ρ| = 0.7: %1 features in %2 clusters, of which the most important are shown.</source><translation>Average-Linkage-Clustering nach Spearmans ρ, geschnitten bei |ρ| = 0.7: %1 Merkmale in %2 Clustern, von denen die wichtigsten gezeigt sind.</translation></message>
<message><source>Axis (x)</source><translation>Achse (x)</translation></message>
<message><source>Azide</source><translation>Azid</translation></message>
<message><source>Barrier</source><translation>Barriere</translation></message>
<message><source>Barrier (y)</source><translation>Barriere (y)</translation></message>
<message><source>BarrierLab %1
Evans-Polanyi lines and barrier models for tables of reactions.

Free software under the GNU General Public License, version 3.</source><translation>BarrierLab %1
Evans-Polanyi-Geraden und Barrierenmodelle für Reaktionstabellen.

Freie Software unter der GNU General Public License, Version 3.</translation></message>
<message><source>BarrierLab project (*.%1)</source><translation>BarrierLab-Projekt (*.%1)</translation></message>
<message><source>BarrierLab stopped with unsaved work on "%1", last changed %2.</source><translation>BarrierLab wurde mit ungespeicherter Arbeit an „%1“ beendet, zuletzt geändert: %2.</translation></message>
<message><source>BarrierLab stopped with unsaved work, which cannot be read. %1</source><translation>BarrierLab wurde mit ungespeicherter Arbeit beendet, die nicht lesbar ist. %1</translation></message>
<message><source>Barriers</source><translation>Barrieren</translation></message>
<message><source>Barriers are ΔG‡ by the Eyring equation, from "%1" as %2 at %3.</source><translation>Die Barrieren sind ΔG‡ nach der Eyring-Gleichung, aus „%1“ als %2 bei %3.</translation></message>
<message><source>Barriers of %1</source><translation>Barrieren von %1</translation></message>
<message><source>Barriers of new reactions, with 95% intervals</source><translation>Barrieren neuer Reaktionen mit 95%-Intervallen</translation></message>
<message><source>Barriers within it (%)</source><translation>Barrieren darin (%)</translation></message>
<message><source>Bars are 95% intervals, which hold %1% of the barriers.</source><translation>Balken sind 95%-Intervalle; sie enthalten %1% der Barrieren.</translation></message>
<message><source>Baseline</source><translation>Basismodell</translation></message>
<message><source>Before</source><translation>Vorher</translation></message>
<message><source>Before any decision</source><translation>Vor jeder Entscheidung</translation></message>
<message><source>Benzene ring</source><translation>Benzolring</translation></message>
<message><source>Beside %1, "%2" could be the reactants' energy and not the reaction's.</source><translation>Neben %1 könnte „%2“ die Energie der Edukte sein statt der Reaktionsenergie.</translation></message>
<message><source>Beside an entropy, "%1" could be of activation or of reaction.</source><translation>Neben einer Entropie könnte „%1“ eine Aktivierungs- oder eine Reaktionsgröße sein.</translation></message>
<message><source>Best possible</source><translation>Bestmöglich</translation></message>
<message><source>Blowers-Masel</source><translation>Blowers-Masel</translation></message>
<message><source>Bond changes: %1 (%2)</source><translation>Bindungsänderungen: %1 (%2)</translation></message>
<message><source>Bonds that break are orange, those that form blue, and those that change their order violet.</source><translation>Brechende Bindungen sind orange, entstehende blau und solche, die ihre Ordnung ändern, violett.</translation></message>
<message><source>By</source><translation>Von</translation></message>
<message><source>C&amp;lear numbers</source><translation>Nummern &amp;löschen</translation></message>
<message><source>C=C next to %1</source><translation>C=C neben %1</translation></message>
<message><source>C=N next to %1</source><translation>C=N neben %1</translation></message>
<message><source>COLUMN=UNIT, or UNIT for all that state none: kcal/mol, kJ/mol, eV, hartree; K, C</source><translation>COLUMN=UNIT oder UNIT für alle ohne Angabe: kcal/mol, kJ/mol, eV, hartree; K, C</translation></message>
<message><source>CSV table (*.csv)</source><translation>CSV-Tabelle (*.csv)</translation></message>
<message><source>Calibration</source><translation>Kalibrierung</translation></message>
<message><source>Calibration of normal intervals with that deviation; above the diagonal they are too wide.</source><translation>Kalibrierung von Normalverteilungsintervallen mit dieser Abweichung; über der Diagonalen sind sie zu breit.</translation></message>
<message><source>Cancel</source><translation>Abbrechen</translation></message>
<message><source>Cannot be drawn</source><translation>Nicht darstellbar</translation></message>
<message><source>Cannot download %1 from %2: %3.</source><translation>%1 lässt sich nicht von %2 herunterladen: %3.</translation></message>
<message><source>Cannot export to %1: the name must end in .html, .pdf or .tex.</source><translation>Export nach %1 nicht möglich: Der Name muss auf .html, .pdf oder .tex enden.</translation></message>
<message><source>Cannot export to %1: the name must end in .pdf, .svg, .png or .tiff.</source><translation>Export nach %1 nicht möglich: Der Name muss auf .pdf, .svg, .png oder .tiff enden.</translation></message>
<message><source>Cannot export to %1: the name must end in .png or .tiff.</source><translation>Export nach %1 nicht möglich: Der Name muss auf .png oder .tiff enden.</translation></message>
<message><source>Cannot read %1: %2.</source><translation>%1 kann nicht gelesen werden: %2.</translation></message>
<message><source>Cannot start %1: %2</source><translation>%1 lässt sich nicht starten: %2</translation></message>
<message><source>Cannot write %1.</source><translation>%1 lässt sich nicht schreiben.</translation></message>
<message><source>Cannot write %1: %2.</source><translation>%1 kann nicht geschrieben werden: %2.</translation></message>
<message><source>Cannot write to standard output.</source><translation>Schreiben auf die Standardausgabe nicht möglich.</translation></message>
<message><source>Carbonyl</source><translation>Carbonyl</translation></message>
<message><source>Carboxylic acid</source><translation>Carbonsäure</translation></message>
<message><source>Cause</source><translation>Ursache</translation></message>
<message><source>Central European</source><translation>Mitteleuropäisch</translation></message>
<message><source>Change columns</source><translation>Spalten ändern</translation></message>
<message><source>Change x axis</source><translation>x-Achse ändern</translation></message>
<message><source>Charge</source><translation>Ladung</translation></message>
<message><source>Charge by type</source><translation>Ladung nach Typ</translation></message>
<message><source>Charges are GFN2-xTB's.</source><translation>Die Ladungen stammen aus GFN2-xTB.</translation></message>
<message><source>Charges are Gasteiger's, until those of every reaction have been computed.</source><translation>Bis die Ladungen aller Reaktionen berechnet sind, werden Gasteiger-Ladungen verwendet.</translation></message>
<message><source>Check each column's role and unit. Use as a model input only what is known before the barrier is: splits on those columns count as predictive, and GPR and SVM use them.</source><translation>Prüfen Sie Rolle und Einheit jeder Spalte. Nutzen Sie als Eingangsgröße nur, was vor der Barriere bekannt ist: Teilungen nach diesen Spalten gelten als prädiktiv, und GPR und SVM verwenden sie.</translation></message>
<message><source>Checking…</source><translation>Wird geprüft…</translation></message>
<message><source>Choose a decision to take back that one alone.</source><translation>Wählen Sie eine Entscheidung, um nur diese zurückzunehmen.</translation></message>
<message><source>Choose a map</source><translation>Zuordnung wählen</translation></message>
<message><source>Choose a rule…</source><translation>Regel wählen…</translation></message>
<message><source>Choose a sheet</source><translation>Blatt wählen</translation></message>
<message><source>Choose an encoding</source><translation>Kodierung wählen</translation></message>
<message><source>Choose one with %1.</source><translation>Wählen Sie eine mit %1.</translation></message>
<message><source>Choose one with --barrier, or with --rate if it holds rate constants.</source><translation>Wählen Sie eine mit --barrier, bei Geschwindigkeitskonstanten mit --rate.</translation></message>
<message><source>Choose…</source><translation>Wählen…</translation></message>
<message><source>Class</source><translation>Klasse</translation></message>
<message><source>Class and line</source><translation>Klasse und Gerade</translation></message>
<message><source>Class before its split</source><translation>Klasse vor der Teilung</translation></message>
<message><source>Class lines</source><translation>Klassengeraden</translation></message>
<message><source>Class or family</source><translation>Klasse oder Familie</translation></message>
<message><source>Class with its lines</source><translation>Klasse mit ihren Geraden</translation></message>
<message><source>Classes</source><translation>Klassen</translation></message>
<message><source>Classes, their lines and their held-out errors</source><translation>Klassen, ihre Geraden und ihre Validierungsfehler</translation></message>
<message><source>Click a class to open it. The bar is its share of all held-out error.</source><translation>Ein Klick öffnet eine Klasse. Der Balken ist ihr Anteil am gesamten Validierungsfehler.</translation></message>
<message><source>Click a point or a row to see its entries.</source><translation>Klicken Sie auf einen Punkt oder eine Zeile, um die Einträge zu sehen.</translation></message>
<message><source>Click a point or a row to see its reaction.</source><translation>Klicken Sie auf einen Punkt oder eine Zeile, um die Reaktion zu sehen.</translation></message>
<message><source>Click an atom of the reactants, then the same atom in the products. Atoms without a number are paired by fewest bond changes.</source><translation>Klicken Sie auf ein Atom der Edukte, dann auf dasselbe Atom in den Produkten. Atome ohne Nummer werden mit möglichst wenigen Bindungsänderungen zugeordnet.</translation></message>
<message><source>Click or drag to select. Scroll to zoom, right-drag to pan, double-click to reset.</source><translation>Klicken oder Ziehen wählt aus. Scrollen zoomt, Rechtsziehen verschiebt, Doppelklick setzt zurück.</translation></message>
<message><source>Clip</source><translation>Begrenzen</translation></message>
<message><source>Cluster</source><translation>Cluster</translation></message>
<message><source>Clusters</source><translation>Cluster</translation></message>
<message><source>Colour</source><translation>Farbe</translation></message>
<message><source>Colour of %1</source><translation>Farbe von %1</translation></message>
<message><source>Colours</source><translation>Farben</translation></message>
<message><source>Column</source><translation>Spalte</translation></message>
<message><source>Column to filter by</source><translation>Spalte zum Filtern</translation></message>
<message><source>Column: %1</source><translation>Spalte: %1</translation></message>
<message><source>Columns</source><translation>Spalten</translation></message>
<message><source>Columns known before the barrier is, as A,B; A* for all that begin with A</source><translation>Spalten, die vor der Barriere bekannt sind, als A,B; A* für alle, die mit A beginnen</translation></message>
<message><source>Columns: %1</source><translation>Spalten: %1</translation></message>
<message><source>Com&amp;pute…</source><translation>&amp;Berechnen…</translation></message>
<message><source>Command line</source><translation>Kommandozeile</translation></message>
<message><source>Commonest reactants</source><translation>Häufigste Edukte</translation></message>
<message><source>Compare</source><translation>Vergleich</translation></message>
<message><source>Compare parallel, robust, Marcus and Blowers-Masel fits with the lines</source><translation>Parallele, robuste, Marcus- und Blowers-Masel-Fits mit den Geraden vergleichen</translation></message>
<message><source>Competition</source><translation>Konkurrenz</translation></message>
<message><source>Compute</source><translation>Berechnen</translation></message>
<message><source>Compute energies</source><translation>Energien berechnen</translation></message>
<message><source>Compute the reaction energies, and any computed descriptors, with GFN2-xTB</source><translation>Reaktionsenergien und etwaige berechnete Deskriptoren mit GFN2-xTB berechnen</translation></message>
<message><source>Compute with GFN2-xTB</source><translation>Mit GFN2-xTB berechnen</translation></message>
<message><source>Computed activation and reaction free energies of dipolar cycloadditions in water.</source><translation>Berechnete freie Aktivierungs- und Reaktionsenthalpien dipolarer Cycloadditionen in Wasser.</translation></message>
<message><source>Computed gas-phase barriers, with no reaction energies.</source><translation>Berechnete Gasphasenbarrieren, ohne Reaktionsenergien.</translation></message>
<message><source>Computed with %1.</source><translation>Berechnet mit %1.</translation></message>
<message><source>Computed, corrected</source><translation>Berechnet, korrigiert</translation></message>
<message><source>Computed, raw</source><translation>Berechnet, roh</translation></message>
<message><source>Computing</source><translation>Berechnung läuft</translation></message>
<message><source>Computing energies</source><translation>Energien werden berechnet</translation></message>
<message><source>Concentration</source><translation>Konzentration</translation></message>
<message><source>Confidence</source><translation>Konfidenz</translation></message>
<message><source>Conjugated diene</source><translation>Konjugiertes Dien</translation></message>
<message><source>Contents</source><translation>Inhalt</translation></message>
<message><source>Convert it, or say that it is in kcal/mol, kJ/mol, eV or hartree with --unit COLUMN=UNIT.</source><translation>Rechnen Sie sie um, oder geben Sie mit --unit COLUMN=UNIT an, dass sie in kcal/mol, kJ/mol, eV oder hartree vorliegt.</translation></message>
<message><source>Coordinates</source><translation>Koordinaten</translation></message>
<message><source>Copied, as an image and as vectors.</source><translation>Als Bild und als Vektorgrafik kopiert.</translation></message>
<message><source>Copying</source><translation>Kopieren</translation></message>
<message><source>Correct</source><translation>Korrigieren</translation></message>
<message><source>Correct %1</source><translation>%1 korrigieren</translation></message>
<message><source>Correct &amp;atom map…</source><translation>&amp;Atomzuordnung korrigieren…</translation></message>
<message><source>Correct atom map</source><translation>Atomzuordnung korrigieren</translation></message>
<message><source>Correct it, or choose another column with --barrier or --rate.</source><translation>Korrigieren Sie sie, oder wählen Sie mit --barrier oder --rate eine andere Spalte.</translation></message>
<message><source>Corrected</source><translation>Korrigiert</translation></message>
<message><source>Corrected from %1. %2</source><translation>Korrigiert, zuvor %1. %2</translation></message>
<message><source>Corrected winner</source><translation>Sieger, korrigiert</translation></message>
<message><source>Corrected: the file has %1 %2</source><translation>Korrigiert: In der Datei steht %1 %2</translation></message>
<message><source>Counting excluded</source><translation>Mit ausgeschl.</translation></message>
<message><source>Custom</source><translation>Eigene</translation></message>
<message><source>Cyrillic</source><translation>Kyrillisch</translation></message>
<message><source>C≡C next to %1</source><translation>C≡C neben %1</translation></message>
<message><source>DModX</source><translation>DModX</translation></message>
<message><source>Dark</source><translation>Dunkel</translation></message>
<message><source>Darker and lighter shading: 95% confidence and prediction bands.</source><translation>Dunklere und hellere Schattierung: 95%-Konfidenz- und -Vorhersagebänder.</translation></message>
<message><source>Dataset</source><translation>Datensatz</translation></message>
<message><source>Decision and reason</source><translation>Entscheidung und Grund</translation></message>
<message><source>Delete figure</source><translation>Abbildung löschen</translation></message>
<message><source>Delete from project</source><translation>Aus Projekt löschen</translation></message>
<message><source>Descriptor columns</source><translation>Deskriptorspalten</translation></message>
<message><source>Different mechanism</source><translation>Anderer Mechanismus</translation></message>
<message><source>Discard</source><translation>Verwerfen</translation></message>
<message><source>Dissolve merger</source><translation>Zusammenlegung auflösen</translation></message>
<message><source>Distribution of the barriers (n = %1).</source><translation>Verteilung der Barrieren (n = %1).</translation></message>
<message><source>Divide by pattern</source><translation>Nach Muster teilen</translation></message>
<message><source>Do without it with --energy none.</source><translation>Mit --energy none verzichten Sie darauf.</translation></message>
<message><source>Down</source><translation>Ab</translation></message>
<message><source>Download and open</source><translation>Laden und öffnen</translation></message>
<message><source>Draft caption</source><translation>Bildunterschrift (Entwurf)</translation></message>
<message><source>Drag a box or a lasso around three or more points.</source><translation>Ziehen Sie Rahmen oder Lasso um mindestens drei Punkte.</translation></message>
<message><source>Drawing</source><translation>Zeichnen</translation></message>
<message><source>Drawing. Models that have not run yet are fitted first.</source><translation>Wird gezeichnet. Noch nicht gelaufene Modelle werden zuerst angepasst.</translation></message>
<message><source>Duplicate</source><translation>Duplikat</translation></message>
<message><source>E&amp;xclude selected…</source><translation>Auswahl aus&amp;schließen…</translation></message>
<message><source>E2 eliminations</source><translation>E2-Eliminierungen</translation></message>
<message><source>Each class of five or more reactions was described by its mean barrier.</source><translation>Jede Klasse mit mindestens fünf Reaktionen wurde durch ihre mittlere Barriere beschrieben.</translation></message>
<message><source>Each class's best real gain. Click to apply.</source><translation>Bester echter Gewinn je Klasse. Zum Anwenden klicken.</translation></message>
<message><source>Each command has its own --help, with an example.</source><translation>Jeder Befehl hat sein eigenes --help mit Beispiel.</translation></message>
<message><source>Each error is measured by growing the splits afresh without the reactions that it is measured on. The result is one step that you can undo or edit.</source><translation>Für jeden Fehler werden die Teilungen ohne die Reaktionen neu erzeugt, an denen er gemessen wird. Das Ergebnis ist ein Schritt, den Sie rückgängig machen oder bearbeiten können.</translation></message>
<message><source>Each point is a reaction, and near points have similar features.</source><translation>Jeder Punkt ist eine Reaktion; nahe Punkte haben ähnliche Merkmale.</translation></message>
<message><source>Each point is the R² of one held-out fold: if random labels do as well as charges, the models recognise atom types and learn no physics.</source><translation>Jeder Punkt ist das R² eines zurückgehaltenen Folds: Sind Zufallslabels so gut wie Ladungen, erkennen die Modelle Atomtypen und lernen keine Physik.</translation></message>
<message><source>Each reaction is predicted by a line fitted without it. This is the figure to trust.</source><translation>Jede Reaktion wird durch eine ohne sie angepasste Gerade vorhergesagt. Dieser Wert ist maßgeblich.</translation></message>
<message><source>Each reaction is predicted by the mean of the others. This is the figure to trust.</source><translation>Jede Reaktion wird durch den Mittelwert der übrigen vorhergesagt. Dieser Wert ist maßgeblich.</translation></message>
<message><source>Each reaction's coordinates.</source><translation>Die Koordinaten jeder Reaktion.</translation></message>
<message><source>Each value</source><translation>Jeder Wert</translation></message>
<message><source>Element</source><translation>Element</translation></message>
<message><source>Empty for none</source><translation>Leer für keinen</translation></message>
<message><source>Encoding</source><translation>Kodierung</translation></message>
<message><source>End of the %1</source><translation>%1: Ende</translation></message>
<message><source>Energies in %1</source><translation>Energien in %1</translation></message>
<message><source>Enol</source><translation>Enol</translation></message>
<message><source>Entering / leaving</source><translation>Eintritt / Austritt</translation></message>
<message><source>Entering and leaving atoms</source><translation>Ein- und austretende Atome</translation></message>
<message><source>Entering atom</source><translation>Eintretendes Atom</translation></message>
<message><source>Epoxide</source><translation>Epoxid</translation></message>
<message><source>Error in the data</source><translation>Fehler in den Daten</translation></message>
<message><source>Errors</source><translation>Fehler</translation></message>
<message><source>Errors beyond the axis, which count in the MAE: %1.</source><translation>Fehler jenseits der Achse, die im MAE mitzählen: %1.</translation></message>
<message><source>Errors by model</source><translation>Fehler je Modell</translation></message>
<message><source>Ester</source><translation>Ester</translation></message>
<message><source>Ether</source><translation>Ether</translation></message>
<message><source>Evans-Polanyi lines and barrier models for tables of reactions.
With a FILE or nothing in place of a command, opens the window.</source><translation>Evans-Polanyi-Geraden und Barrierenmodelle für Reaktionstabellen.
Mit FILE oder ohne Angabe statt eines Befehls öffnet sich das Fenster.</translation></message>
<message><source>Every excluded reaction, with its barrier and what its class predicts, in %1.</source><translation>Alle ausgeschlossenen Reaktionen mit ihrer Barriere und der Vorhersage ihrer Klasse, in %1.</translation></message>
<message><source>Every row is excluded, so there is nothing to train on.</source><translation>Alle Zeilen sind ausgeschlossen; zum Trainieren bleibt nichts.</translation></message>
<message><source>Every row is used.</source><translation>Alle Zeilen werden verwendet.</translation></message>
<message><source>Every training row has the same barrier: there is nothing to learn, and no R².</source><translation>Alle Trainingszeilen haben dieselbe Barriere: Es gibt nichts zu lernen und kein R².</translation></message>
<message><source>Example: %1</source><translation>Beispiel: %1</translation></message>
<message><source>Exclude</source><translation>Ausschließen</translation></message>
<message><source>Exclude %1</source><translation>%1 ausschließen</translation></message>
<message><source>Excluded</source><translation>Ausgeschlossen</translation></message>
<message><source>Excluded reactions, which count in no figure here: %1.</source><translation>Ausgeschlossene Reaktionen, die hier nirgends eingehen: %1.</translation></message>
<message><source>Excluded: %1</source><translation>Ausgeschlossen: %1</translation></message>
<message><source>Exclude…</source><translation>Ausschließen…</translation></message>
<message><source>Exclusions and alterations</source><translation>Ausschlüsse und Änderungen</translation></message>
<message><source>Export</source><translation>Exportieren</translation></message>
<message><source>Export &amp;all…</source><translation>&amp;Alle exportieren…</translation></message>
<message><source>Export &amp;figure…</source><translation>&amp;Abbildung exportieren…</translation></message>
<message><source>Export all figures into a folder, replacing those of the same names</source><translation>Alle Abbildungen in einen Ordner exportieren und gleichnamige ersetzen</translation></message>
<message><source>Export as CSV…</source><translation>Als CSV exportieren…</translation></message>
<message><source>Export as LaTeX…</source><translation>Als LaTeX exportieren…</translation></message>
<message><source>Export classes as CSV…</source><translation>Klassen als CSV exportieren…</translation></message>
<message><source>Export every saved figure into the folder OUT</source><translation>Alle gespeicherten Abbildungen in den Ordner OUT exportieren</translation></message>
<message><source>Export figure</source><translation>Abbildung exportieren</translation></message>
<message><source>Export geometries</source><translation>Geometrien exportieren</translation></message>
<message><source>Export image</source><translation>Bild exportieren</translation></message>
<message><source>Export report</source><translation>Bericht exportieren</translation></message>
<message><source>Export t&amp;he log</source><translation>Proto&amp;koll exportieren</translation></message>
<message><source>Export table</source><translation>Tabelle exportieren</translation></message>
<message><source>Export the &amp;model</source><translation>&amp;Modell exportieren</translation></message>
<message><source>Export the curated &amp;dataset</source><translation>Kuratierten &amp;Datensatz exportieren</translation></message>
<message><source>Export the rows in the &amp;table as CSV…</source><translation>Tabellenzeilen als &amp;CSV exportieren…</translation></message>
<message><source>Exporting</source><translation>Exportieren</translation></message>
<message><source>Exporting the figures</source><translation>Abbildungen werden exportiert</translation></message>
<message><source>Export…</source><translation>Exportieren…</translation></message>
<message><source>Extrapolated: %1 lies outside the range that its line was fitted on, %2 to %3.</source><translation>Extrapoliert: %1 liegt außerhalb des Fitbereichs der Geraden, %2 bis %3.</translation></message>
<message><source>F marks a fragment. Where it is drawn, on the smallest reaction that has it, its atoms are ringed in green.</source><translation>F kennzeichnet ein Fragment. Gezeichnet wird es an der kleinsten Reaktion, die es enthält; seine Atome sind grün umrandet.</translation></message>
<message><source>Feature</source><translation>Merkmal</translation></message>
<message><source>Feature sets</source><translation>Merkmalssätze</translation></message>
<message><source>Features</source><translation>Merkmale</translation></message>
<message><source>Fetching %1</source><translation>%1 wird geladen</translation></message>
<message><source>Few classes</source><translation>Wenige Klassen</translation></message>
<message><source>Fewer bond changes would do: another atom map saves %1. The file's map is kept.</source><translation>Weniger Bindungsänderungen genügen: Eine andere Atomzuordnung spart %1. Die der Datei wird behalten.</translation></message>
<message><source>Fewer than five reactions in all: the slope is that of these few, and may be wild.</source><translation>Insgesamt weniger als fünf Reaktionen: Die Steigung beruht nur auf diesen und kann weit danebenliegen.</translation></message>
<message><source>Fewer than five reactions: the line leans on the next coarser class.</source><translation>Weniger als fünf Reaktionen: Die Gerade stützt sich auf die nächstgröbere Klasse.</translation></message>
<message><source>Fewer than five reactions: the mean leans on the next coarser class's.</source><translation>Weniger als fünf Reaktionen: Der Mittelwert stützt sich auf den der nächstgröberen Klasse.</translation></message>
<message><source>Fewest bond changes: %1</source><translation>Wenigste Bindungsänderungen: %1</translation></message>
<message><source>Figure %1</source><translation>Abbildung %1</translation></message>
<message><source>Figure S%1.</source><translation>Abbildung S%1.</translation></message>
<message><source>Figures that you export are listed here</source><translation>Exportierte Abbildungen erscheinen hier</translation></message>
<message><source>File line</source><translation>Zeile</translation></message>
<message><source>Files written: %1. These figures were not:</source><translation>Geschriebene Dateien: %1. Diese Abbildungen fehlen:</translation></message>
<message><source>Filter text</source><translation>Filtertext</translation></message>
<message><source>Fit</source><translation>Fit</translation></message>
<message><source>Fitted</source><translation>Angepasst</translation></message>
<message><source>Fitting the models</source><translation>Modelle werden angepasst</translation></message>
<message><source>Fixes all randomness (default 0)</source><translation>Legt allen Zufall fest (Standard 0)</translation></message>
<message><source>Folds are a number from 2 up, reactant, type, scaffold or a column's name, not "%1".</source><translation>Als Folds gehen eine Zahl ab 2, reactant, type, scaffold oder ein Spaltenname, nicht „%1“.</translation></message>
<message><source>Folds of %1 need a column of reactions.</source><translation>Folds vom Typ „%1“ brauchen eine Spalte mit Reaktionen.</translation></message>
<message><source>Following Jorner et al. %1, kernel models were trained on these inputs: %2. The kernel was Matérn 3/2 with a linear term, and its weights maximised the marginal likelihood in each training fold.</source><translation>Nach Jorner et al. %1 wurden Kernelmodelle mit diesen Eingangsgrößen trainiert: %2. Als Kernel diente Matérn 3/2 mit linearem Term; seine Gewichte maximierten die marginale Likelihood in jedem Trainings-Fold.</translation></message>
<message><source>For --save: the column of your own barriers</source><translation>Für --save: die Spalte Ihrer eigenen Barrieren</translation></message>
<message><source>For PNG and TIFF, and for very dense points (600)</source><translation>Für PNG und TIFF sowie sehr dichte Punkte (600)</translation></message>
<message><source>For PNG and TIFF, and for very dense points in PDF and SVG</source><translation>Für PNG und TIFF sowie für sehr dichte Punkte in PDF und SVG</translation></message>
<message><source>For class: straight, parallel, robust, marcus or blowers-masel</source><translation>Für class: straight, parallel, robust, marcus oder blowers-masel</translation></message>
<message><source>For grid: how many classes (9)</source><translation>Für grid: Anzahl der Klassen (9)</translation></message>
<message><source>For grid: size, rmse or share</source><translation>Für grid: size, rmse oder share</translation></message>
<message><source>For histogram: a rule as for --split (default: the class's own)</source><translation>Für histogram: eine Regel wie bei --split (Standard: die der Klasse)</translation></message>
<message><source>For predicted rates: in K, or such as 25C (default 298.15)</source><translation>Für vorhergesagte Geschwindigkeiten: in K oder etwa 25C (Standard 298.15)</translation></message>
<message><source>Form</source><translation>Form</translation></message>
<message><source>Form of the fit</source><translation>Form der Anpassung</translation></message>
<message><source>Fragments</source><translation>Fragmente</translation></message>
<message><source>From</source><translation>Von</translation></message>
<message><source>From %1.</source><translation>Aus %1.</translation></message>
<message><source>From a folder for &amp;each reaction…</source><translation>Aus einem &amp;Ordner je Reaktion…</translation></message>
<message><source>From one XYZ &amp;file…</source><translation>Aus einer XYZ-&amp;Datei…</translation></message>
<message><source>From the SynRXN collection, doi:10.1038/s41597-026-07260-w.</source><translation>Aus der Sammlung SynRXN, doi:10.1038/s41597-026-07260-w.</translation></message>
<message><source>Further inputs</source><translation>Weitere Eingangsgrößen</translation></message>
<message><source>GFN2-xTB failed: %1.</source><translation>GFN2-xTB ist fehlgeschlagen: %1.</translation></message>
<message><source>GFN2-xTB has no parameters for %1.</source><translation>GFN2-xTB hat keine Parameter für %1.</translation></message>
<message><source>GPR</source><translation>GPR</translation></message>
<message><source>GPR and SVM are out of date: the data have changed since they ran.</source><translation>GPR und SVM sind veraltet: Die Daten wurden seit ihrem Lauf geändert.</translation></message>
<message><source>GPR and SVM are trained on all classes (%1).</source><translation>GPR und SVM werden mit allen Klassen trainiert (%1).</translation></message>
<message><source>GPR and SVM have not finished: their figures are of the folds done so far.</source><translation>GPR und SVM sind nicht fertig: Ihre Werte gelten für die bisherigen Folds.</translation></message>
<message><source>GPR deviation</source><translation>GPR-Abweichung</translation></message>
<message><source>GPR's predictions date from before the last edits.</source><translation>Die GPR-Vorhersagen sind älter als die letzten Änderungen.</translation></message>
<message><source>Gaussian process regression (GPR) %1 gave outliers extra noise, and its 95% intervals were calibrated on the training rows.</source><translation>Die Gaußprozess-Regression (GPR) %1 wies Ausreißern zusätzliches Rauschen zu; ihre 95%-Intervalle wurden an den Trainingszeilen kalibriert.</translation></message>
<message><source>Give --barrier or --rate, not both.</source><translation>Geben Sie --barrier oder --rate an, nicht beides.</translation></message>
<message><source>Give --kind, --all, or as --name one of: %1.</source><translation>Geben Sie --kind, --all oder als --name einen dieser Namen an: %1.</translation></message>
<message><source>Give --reaction, or --reactants and --products, not both.</source><translation>Geben Sie --reaction oder aber --reactants und --products an, nicht beides.</translation></message>
<message><source>Give a column, or a value such as 25C or 298.15K, with --temperature.</source><translation>Geben Sie mit --temperature eine Spalte oder einen Wert wie 25C oder 298.15K an.</translation></message>
<message><source>Give a threshold.</source><translation>Geben Sie einen Schwellenwert an.</translation></message>
<message><source>Give the factor that makes k so with --rate-factor, which may be 1. If no factor does, convert the column.</source><translation>Geben Sie den Umrechnungsfaktor für k mit --rate-factor an; er darf 1 sein. Genügt kein Faktor, rechnen Sie die Spalte um.</translation></message>
<message><source>Give the reactants' descriptors to the &amp;models</source><translation>Deskriptoren der Edukte an die &amp;Modelle geben</translation></message>
<message><source>Given − predicted</source><translation>Angegeben − vorhergesagt</translation></message>
<message><source>Going on from %1 of %2 calculations.</source><translation>Fortsetzung nach %1 von %2 Rechnungen.</translation></message>
<message><source>Graphical</source><translation>Graphbasiert</translation></message>
<message><source>Greatest</source><translation>Maximum</translation></message>
<message><source>Greek</source><translation>Griechisch</translation></message>
<message><source>Grid of classes</source><translation>Klassenraster</translation></message>
<message><source>Group by</source><translation>Gruppierung</translation></message>
<message><source>Group or SMARTS</source><translation>Gruppe oder SMARTS</translation></message>
<message><source>Grow and apply splits in all classes, by the one-standard-error rule</source><translation>Teilungen in allen Klassen nach der Ein-Standardfehler-Regel suchen und anwenden</translation></message>
<message><source>Growing splits</source><translation>Teilungen werden erzeugt</translation></message>
<message><source>Has no effect: the search is the same every time</source><translation>Ohne Wirkung: Die Suche verläuft jedes Mal gleich</translation></message>
<message><source>Held-out MAE</source><translation>Validierungs-MAE</translation></message>
<message><source>Held-out MAE in %1, with its standard error, by the number of training reactions.</source><translation>Validierungs-MAE in %1 mit Standardfehler, nach Zahl der Trainingsreaktionen.</translation></message>
<message><source>Held-out RMSE</source><translation>Valid.-RMSE</translation></message>
<message><source>Held-out RMSE %1 for this rule: %2.</source><translation>Validierungs-RMSE %1 für diese Regel: %2.</translation></message>
<message><source>Held-out RMSE %1, and %2 counting the %3 excluded.</source><translation>Validierungs-RMSE %1, und %2 samt den %3 ausgeschlossenen.</translation></message>
<message><source>Held-out RMSE in %1 for this rule.</source><translation>Validierungs-RMSE in %1 für diese Regel.</translation></message>
<message><source>Held-out RMSE in %1 with one line. Choose a rule, and watch it move.</source><translation>Validierungs-RMSE in %1 mit einer Geraden. Wählen Sie eine Regel, um ihre Wirkung zu sehen.</translation></message>
<message><source>Held-out RMSE in %1 with one mean. Choose a rule, and watch it move.</source><translation>Validierungs-RMSE in %1 mit einem Mittelwert. Wählen Sie eine Regel, um ihre Wirkung zu sehen.</translation></message>
<message><source>Held-out RMSE of all reactions, with the splits regrown in each fold: %1</source><translation>Validierungs-RMSE aller Reaktionen, Teilungen in jedem Fold neu bestimmt: %1</translation></message>
<message><source>Held-out RMSE of all reactions: %1</source><translation>Validierungs-RMSE aller Reaktionen: %1</translation></message>
<message><source>Held-out RMSE of the class lines after each decision, in %1. A step that excludes, corrects or locks away rows changes what is scored, so a fall there is no better fit.</source><translation>Validierungs-RMSE der Klassengeraden nach jeder Entscheidung, in %1. Ein Schritt, der Zeilen ausschließt, korrigiert oder sperrt, ändert die Bewertungsgrundlage; ein Rückgang bedeutet dort keinen besseren Fit.</translation></message>
<message><source>Held-out RMSE of the class lines over all reactions, in %1: %2.</source><translation>Validierungs-RMSE der Klassengeraden über alle Reaktionen, in %1: %2.</translation></message>
<message><source>Held-out RMSE of the largest types, in %1 (%2). "Lines, LOO" leaves out one row at a time.</source><translation>Validierungs-RMSE der größten Typen, in %1 (%2). „Geraden, LOO“ lässt jeweils eine Zeile aus.</translation></message>
<message><source>Held-out RMSE; %1 counting the excluded.</source><translation>Validierungs-RMSE; %1 samt den ausgeschlossenen.</translation></message>
<message><source>Held-out R²</source><translation>Validierungs-R²</translation></message>
<message><source>Held-out R² over all folds, by feature set and model (%1).</source><translation>Validierungs-R² über alle Folds, nach Merkmalssatz und Modell (%1).</translation></message>
<message><source>Held-out errors in %1 (%2).</source><translation>Validierungsfehler in %1 (%2).</translation></message>
<message><source>Held-out errors in %1 ± standard error. Each reaction is predicted by a model that never saw it.</source><translation>Validierungsfehler in %1 ± Standardfehler. Jede Reaktion wird von einem Modell vorhergesagt, das sie nie gesehen hat.</translation></message>
<message><source>Held-out errors in %1, with standard errors (%2).</source><translation>Validierungsfehler in %1, mit Standardfehlern (%2).</translation></message>
<message><source>Held-out errors in %1, with standard errors; %2.</source><translation>Validierungsfehler in %1, mit Standardfehlern; %2.</translation></message>
<message><source>Held-out errors in %1, without and with the excluded reactions. In the first row they are fitted too; the other models are scored on them, but never trained on them.</source><translation>Validierungsfehler in %1, ohne und mit den ausgeschlossenen Reaktionen. In der ersten Zeile gehen diese auch in die Anpassung ein; die anderen Modelle werden an ihnen bewertet, aber nie trainiert.</translation></message>
<message><source>Held-out errors of each model (n = %1; %2), in %3.</source><translation>Validierungsfehler der einzelnen Modelle (n = %1; %2), in %3.</translation></message>
<message><source>Held-out errors of the %1 reactions in types of three or more, with their means (%2).</source><translation>Validierungsfehler der %1 Reaktionen in Typen mit mindestens drei Reaktionen, mit Mittelwerten (%2).</translation></message>
<message><source>Held-out predictions against the given barriers (%1; n = %2; %3), in %4.</source><translation>Validierungsvorhersagen gegen die angegebenen Barrieren (%1; n = %2; %3), in %4.</translation></message>
<message><source>Held-out residual</source><translation>Validierungsresiduum</translation></message>
<message><source>Here the line misses most. Click to open.</source><translation>Hier irrt die Gerade am meisten. Zum Öffnen klicken.</translation></message>
<message><source>Heteroaromatic ring</source><translation>Heteroaromat</translation></message>
<message><source>Hidden until it is revealed</source><translation>Bis zum Aufdecken verborgen</translation></message>
<message><source>Hide the hint</source><translation>Hinweis ausblenden</translation></message>
<message><source>Highest RMSE first</source><translation>Höchster RMSE zuerst</translation></message>
<message><source>Histogram of a rule</source><translation>Histogramm einer Regel</translation></message>
<message><source>History of the RMSE</source><translation>Verlauf des RMSE</translation></message>
<message><source>How many calculations run at once (default: one on each core)</source><translation>Zahl gleichzeitiger Rechnungen (Standard: eine je Kern)</translation></message>
<message><source>How many there are</source><translation>Anzahl der Teile</translation></message>
<message><source>How reactions are grouped into types. In a name, C4 is a carbon with four bonded atoms in the reactants.</source><translation>Wie Reaktionen zu Typen gruppiert werden. In Namen ist C4 ein Kohlenstoff mit vier gebundenen Atomen in den Edukten.</translation></message>
<message><source>How well each measure of doubt ranks the absolute errors (Spearman's ρ), and the MAE in %1 of the reactions that it trusts most.</source><translation>Wie gut jedes Unsicherheitsmaß die absoluten Fehler ordnet (Spearmans ρ), und der MAE in %1 der Reaktionen, denen es am meisten traut.</translation></message>
<message><source>Hydrogen relay · bond changes: %1</source><translation>Wasserstoff-Relais · Bindungsänderungen: %1</translation></message>
<message><source>Hydroxyl</source><translation>Hydroxyl</translation></message>
<message><source>If it is the barrier, name it with --barrier.</source><translation>Ist es die Barriere, geben Sie sie mit --barrier an.</translation></message>
<message><source>Imine</source><translation>Imin</translation></message>
<message><source>Import geometries</source><translation>Geometrien importieren</translation></message>
<message><source>Import preview</source><translation>Importvorschau</translation></message>
<message><source>Importance</source><translation>Wichtigkeit</translation></message>
<message><source>Importance needs a model that learns from features, and features and barriers that vary.</source><translation>Die Wichtigkeit erfordert ein Modell, das aus Merkmalen lernt, sowie variierende Merkmale und Barrieren.</translation></message>
<message><source>In 95% interval</source><translation>Im 95%-Intervall</translation></message>
<message><source>In a scheme, a raised digit counts the atom's neighbours in the reactants.</source><translation>Im Schema gibt eine hochgestellte Ziffer die Zahl der Nachbarn des Atoms in den Edukten an.</translation></message>
<message><source>In cluster</source><translation>Im Cluster</translation></message>
<message><source>In mm</source><translation>In mm</translation></message>
<message><source>In mm (default: what the plots need)</source><translation>In mm (Standard: was die Diagramme brauchen)</translation></message>
<message><source>In mol/L, for bimolecular half-lives (default 1)</source><translation>In mol/L, für bimolekulare Halbwertszeiten (Standard 1)</translation></message>
<message><source>In points (7)</source><translation>In Punkt (7)</translation></message>
<message><source>In the %1, atom %2 has more bonds than its valence allows.</source><translation>%1: Atom %2 hat mehr Bindungen, als seine Valenz erlaubt.</translation></message>
<message><source>In the %1, atoms written as aromatic do not form an aromatic ring; a hydrogen or charge may be missing.</source><translation>%1: Als aromatisch geschriebene Atome bilden keinen aromatischen Ring; vielleicht fehlt ein H-Atom oder eine Ladung.</translation></message>
<message><source>In the products</source><translation>In den Produkten</translation></message>
<message><source>In the report</source><translation>Im Bericht</translation></message>
<message><source>Input</source><translation>Eingang</translation></message>
<message><source>Intercept</source><translation>Achsenabschn.</translation></message>
<message><source>Interval (%)</source><translation>Intervall (%)</translation></message>
<message><source>It conflicts with</source><translation>Im Widerspruch zu</translation></message>
<message><source>It has more than the limit of %1 atoms.</source><translation>Es überschreitet die Grenze von %1 Atomen.</translation></message>
<message><source>It has no column in common with the table, so it cannot be appended.</source><translation>Die Datei hat keine Spalte mit der Tabelle gemeinsam und lässt sich daher nicht anhängen.</translation></message>
<message><source>It has no solvent. Write "gas" for none.</source><translation>Das Lösungsmittel fehlt. Schreiben Sie „gas“ für keines.</translation></message>
<message><source>It is already on this computer.</source><translation>Er liegt bereits auf diesem Rechner.</translation></message>
<message><source>It is cut short.</source><translation>Es ist unvollständig.</translation></message>
<message><source>It is known beforehand</source><translation>Ist vorab bekannt</translation></message>
<message><source>It is marked as picked by eye, and earns no credit in the dataset's RMSE</source><translation>Gilt als nach Augenmaß gewählt und zählt nicht für den RMSE des Datensatzes</translation></message>
<message><source>It is needed in mol/L and seconds.</source><translation>Benötigt werden mol/L und Sekunden.</translation></message>
<message><source>It is no minimum in GFN2-xTB: its bonds change as it relaxes.</source><translation>Kein Minimum in GFN2-xTB: Beim Relaxieren ändern sich die Bindungen.</translation></message>
<message><source>It moves its class's line by itself: Cook's distance %1.</source><translation>Sie verschiebt allein die Gerade ihrer Klasse: Cook-Abstand %1.</translation></message>
<message><source>It names no single row of the table.</source><translation>Keine Tabellenzeile ist eindeutig benannt.</translation></message>
<message><source>It rests on something that is not known before the barrier is.</source><translation>Das beruht auf etwas, das nicht vor der Barriere bekannt ist.</translation></message>
<message><source>It was stopped after %1 s.</source><translation>Sie wurde nach %1 s abgebrochen.</translation></message>
<message><source>It will be downloaded once, from %1.</source><translation>Er wird einmalig von %1 heruntergeladen.</translation></message>
<message><source>Item</source><translation>Angabe</translation></message>
<message><source>Its aromatic bonds do not form an aromatic ring; a hydrogen or charge may be missing.</source><translation>Seine aromatischen Bindungen bilden keinen aromatischen Ring; vielleicht fehlt ein H-Atom oder eine Ladung.</translation></message>
<message><source>Its atoms are in another order than in the frames before it.</source><translation>Die Atome sind anders geordnet als in den Frames davor.</translation></message>
<message><source>Its atoms are not those of %1.</source><translation>Die Atome sind nicht die von %1.</translation></message>
<message><source>Its atoms are too far apart for coordinates in Å.</source><translation>Die Atome liegen für Koordinaten in Å zu weit auseinander.</translation></message>
<message><source>Its barrier minus that of its reverse, %1, is %2, but ΔE is %3 here and %4 there.</source><translation>Ihre Barriere minus die der Rückreaktion, %1, ergibt %2, doch ΔE ist hier %3 und dort %4.</translation></message>
<message><source>Its class predicts %1 (%2)</source><translation>Ihre Klasse sagt %1 vorher (%2)</translation></message>
<message><source>Its line predicts %1 (%2)</source><translation>Ihre Gerade sagt %1 vorher (%2)</translation></message>
<message><source>Its name, or its place as #2 (default: the largest that is split)</source><translation>Ihr Name oder ihre Position als #2 (Standard: die größte geteilte)</translation></message>
<message><source>Its rows are blank under %1.</source><translation>Ihre Zeilen sind unter %1 leer.</translation></message>
<message><source>Japanese</source><translation>Japanisch</translation></message>
<message><source>Keep</source><translation>Behalten</translation></message>
<message><source>Keep figure</source><translation>Abbildung behalten</translation></message>
<message><source>Keep in &amp;project</source><translation>Im &amp;Projekt behalten</translation></message>
<message><source>Keep predictions within 0 to 200 kcal/mol</source><translation>Vorhersagen auf 0 bis 200 kcal/mol begrenzen</translation></message>
<message><source>Keep the edited figure in the project?</source><translation>Die bearbeitete Abbildung im Projekt behalten?</translation></message>
<message><source>Keep the result as a project</source><translation>Das Ergebnis als Projekt speichern</translation></message>
<message><source>Kept rows</source><translation>Behaltene Zeilen</translation></message>
<message><source>Kept so far: %1.</source><translation>Bisher behalten: %1.</translation></message>
<message><source>Ketone</source><translation>Keton</translation></message>
<message><source>Korean</source><translation>Koreanisch</translation></message>
<message><source>LOW:HIGH; either may be left out</source><translation>LOW:HIGH; jede Grenze darf fehlen</translation></message>
<message><source>LS-SVM</source><translation>LS-SVM</translation></message>
<message><source>LS-SVM is a least-squares support vector machine, tuned within each training fold.</source><translation>LS-SVM ist eine Least-Squares-Support-Vector-Machine, in jedem Trainings-Fold abgestimmt.</translation></message>
<message><source>LaTeX table (*.tex)</source><translation>LaTeX-Tabelle (*.tex)</translation></message>
<message><source>Largest first</source><translation>Größte zuerst</translation></message>
<message><source>Largest share of the error first</source><translation>Größter Fehleranteil zuerst</translation></message>
<message><source>Learning curves</source><translation>Lernkurven</translation></message>
<message><source>Learning curves, with bands of one standard error (%1; features: %2).</source><translation>Lernkurven mit Bändern von einem Standardfehler (%1; Merkmale: %2).</translation></message>
<message><source>Least</source><translation>Minimum</translation></message>
<message><source>Leaving atom</source><translation>Austretendes Atom</translation></message>
<message><source>Legend</source><translation>Legende</translation></message>
<message><source>Lengths are in Å. Click atoms to measure.</source><translation>Längen in Å. Zum Messen Atome anklicken.</translation></message>
<message><source>Letters</source><translation>Buchstaben</translation></message>
<message><source>Licence</source><translation>Lizenz</translation></message>
<message><source>Light</source><translation>Hell</translation></message>
<message><source>Likely atom maps</source><translation>Wahrscheinliche Atomzuordnungen</translation></message>
<message><source>Line</source><translation>Gerade</translation></message>
<message><source>Line %1</source><translation>Zeile %1</translation></message>
<message><source>Line %1 is not %2 text.</source><translation>Zeile %1 ist kein %2-Text.</translation></message>
<message><source>Line %1 should give an element and three coordinates.</source><translation>Zeile %1 sollte ein Element und drei Koordinaten angeben.</translation></message>
<message><source>Line %1 should give the number of atoms, from 1 to %2.</source><translation>Zeile %1 sollte die Zahl der Atome angeben, von 1 bis %2.</translation></message>
<message><source>Line %1: %2</source><translation>Zeile %1: %2</translation></message>
<message><source>Linear</source><translation>Linear</translation></message>
<message><source>Lines</source><translation>Geraden</translation></message>
<message><source>Lines and machines</source><translation>Geraden und ML</translation></message>
<message><source>Lines, GPR and SVM</source><translation>Geraden, GPR und SVM</translation></message>
<message><source>Lines, GPR, SVM and other models on the same folds</source><translation>Geraden, GPR, SVM und weitere Modelle auf denselben Folds</translation></message>
<message><source>Lines, LOO</source><translation>Geraden, LOO</translation></message>
<message><source>List the reactions that deserve a second look, and why</source><translation>Reaktionen auflisten, die einen zweiten Blick verdienen, mit Grund</translation></message>
<message><source>Lists the public datasets, or downloads one</source><translation>Listet die öffentlichen Datensätze auf oder lädt einen herunter</translation></message>
<message><source>Lock away</source><translation>Sperren</translation></message>
<message><source>Lock away a test set</source><translation>Testsatz sperren</translation></message>
<message><source>Log</source><translation>Protokoll</translation></message>
<message><source>Low barrier</source><translation>Niedrige Barriere</translation></message>
<message><source>Lower is better: where a type's line matches the one-hot models, they have learnt no more than its Evans-Polanyi relationship.</source><translation>Niedriger ist besser: Wo die Gerade eines Typs mit den One-hot-Modellen gleichauf liegt, haben diese nur seine Evans-Polanyi-Beziehung gelernt.</translation></message>
<message><source>MAE</source><translation>MAE</translation></message>
<message><source>MAE = %1</source><translation>MAE = %1</translation></message>
<message><source>MAE by training size</source><translation>MAE nach Trainingsgröße</translation></message>
<message><source>MAE minus the best's</source><translation>MAE minus bester</translation></message>
<message><source>MAE rise</source><translation>MAE-Anstieg</translation></message>
<message><source>MAE with</source><translation>MAE mit</translation></message>
<message><source>MAE with the %1 excluded: %2.</source><translation>MAE samt den %1 ausgeschlossenen: %2.</translation></message>
<message><source>MAE without</source><translation>MAE ohne</translation></message>
<message><source>MAE, unseen reactants</source><translation>MAE, neue Edukte</translation></message>
<message><source>Make a part for each distinct value</source><translation>Für jeden Wert einen eigenen Teil bilden</translation></message>
<message><source>Manual</source><translation>Handbuch</translation></message>
<message><source>Many</source><translation>Viele</translation></message>
<message><source>Map</source><translation>Karte</translation></message>
<message><source>Map number %1 is %2 in the reactants but %3 in the products.</source><translation>Zuordnungsnummer %1 ist in den Edukten %2, in den Produkten aber %3.</translation></message>
<message><source>Map number %1 is used twice in the products.</source><translation>Zuordnungsnummer %1 kommt in den Produkten doppelt vor.</translation></message>
<message><source>Map number %1 is used twice in the reactants.</source><translation>Zuordnungsnummer %1 kommt in den Edukten doppelt vor.</translation></message>
<message><source>Mapped automatically.</source><translation>Automatisch zugeordnet.</translation></message>
<message><source>Mapped reaction SMILES</source><translation>Reaktions-SMILES mit Zuordnung</translation></message>
<message><source>Marcus</source><translation>Marcus</translation></message>
<message><source>Mean</source><translation>Mittel</translation></message>
<message><source>Mean absolute error of the held-out predictions, ± its standard error</source><translation>Mittlerer absoluter Fehler der Vorhersagen für zurückgehaltene Reaktionen, ± Standardfehler</translation></message>
<message><source>Mean absolute errors with standard errors; baselines are grey (%1).</source><translation>Mittlere absolute Fehler mit Standardfehlern; Basismodelle sind grau (%1).</translation></message>
<message><source>Mean only</source><translation>Nur Mittelwert</translation></message>
<message><source>Measure</source><translation>Maß</translation></message>
<message><source>Measured</source><translation>Gemessen</translation></message>
<message><source>Measured activation free energies. The reactions are mapped automatically.</source><translation>Gemessene freie Aktivierungsenthalpien. Die Atome werden automatisch zugeordnet.</translation></message>
<message><source>Measures of doubt</source><translation>Unsicherheitsmaße</translation></message>
<message><source>Median</source><translation>Median</translation></message>
<message><source>Merge classes</source><translation>Klassen zusammenlegen</translation></message>
<message><source>Merged</source><translation>Zusammengelegt</translation></message>
<message><source>Merger dissolved</source><translation>Zusammenlegung aufgehoben</translation></message>
<message><source>Merging costs nothing: the held-out RMSE is %1 apart and %2 merged.</source><translation>Zusammenlegen kostet nichts: Der Validierungs-RMSE beträgt getrennt %1 und zusammengelegt %2.</translation></message>
<message><source>Merging is worse: the held-out RMSE is %1 apart and %2 merged.</source><translation>Zusammenlegen schadet: Der Validierungs-RMSE beträgt getrennt %1 und zusammengelegt %2.</translation></message>
<message><source>Method</source><translation>Methode</translation></message>
<message><source>Methods</source><translation>Methoden</translation></message>
<message><source>Methyl</source><translation>Methyl</translation></message>
<message><source>Missed by its interval</source><translation>Vom Intervall verfehlt</translation></message>
<message><source>Missing values in "%1": %2. They are filled from the training rows.</source><translation>Fehlende Werte in „%1“: %2. Sie werden aus den Trainingszeilen ergänzt.</translation></message>
<message><source>Mixes %1 patterns (--split pattern).</source><translation>Mischt %1 Muster (--split pattern).</translation></message>
<message><source>Mixes %1 patterns: divide</source><translation>Mischt %1 Muster: teilen</translation></message>
<message><source>Model</source><translation>Modell</translation></message>
<message><source>Models</source><translation>Modelle</translation></message>
<message><source>Morgan difference, radius %1</source><translation>Morgan-Differenz, Radius %1</translation></message>
<message><source>Morgan radius %1</source><translation>Morgan-Radius %1</translation></message>
<message><source>Most of "%1" cannot be read: %2</source><translation>„%1“ ist größtenteils nicht lesbar: %2</translation></message>
<message><source>Most of "%1" is negative, so it may hold logarithms.</source><translation>„%1“ ist überwiegend negativ und könnte Logarithmen enthalten.</translation></message>
<message><source>Move</source><translation>Verschieben</translation></message>
<message><source>Move %1</source><translation>%1 verschieben</translation></message>
<message><source>Move in straight lines from reactant to product and back; this is not the reaction path</source><translation>Geradlinig vom Edukt zum Produkt und zurück bewegen; dies ist nicht der Reaktionspfad</translation></message>
<message><source>Moved back</source><translation>Zurückverschoben</translation></message>
<message><source>Moved here by hand</source><translation>Von Hand hierher verschoben</translation></message>
<message><source>Moved to %1</source><translation>Verschoben nach %1</translation></message>
<message><source>Moves the line</source><translation>Verschiebt Gerade</translation></message>
<message><source>Name a column as an input</source><translation>Spalte als Eingangsgröße festlegen</translation></message>
<message><source>Name it with --energy, or do without with --energy none.</source><translation>Geben Sie sie mit --energy an, oder verzichten Sie mit --energy none darauf.</translation></message>
<message><source>Name it with --rate, or confirm that it is an energy with --unit COLUMN=UNIT.</source><translation>Geben Sie sie mit --rate an, oder bestätigen Sie mit --unit COLUMN=UNIT, dass es eine Energie ist.</translation></message>
<message><source>Name or id</source><translation>Name oder ID</translation></message>
<message><source>Name removed</source><translation>Name entfernt</translation></message>
<message><source>Name the column with --reaction, or two with --reactants and --products, or do without structures with --reaction none.</source><translation>Nennen Sie die Spalte mit --reaction oder zwei mit --reactants und --products, oder verzichten Sie mit --reaction none auf Strukturen.</translation></message>
<message><source>Names this column as an input, for splits and for GPR and SVM</source><translation>Macht diese Spalte zur Eingangsgröße für Teilungen, GPR und SVM</translation></message>
<message><source>Nearest in its class</source><translation>Ähnlichste der Klasse</translation></message>
<message><source>Nearest training reactions</source><translation>Ähnlichste Trainingsreaktionen</translation></message>
<message><source>Needs a split into parts of five or more reactions.</source><translation>Braucht eine Teilung in Teile mit mindestens fünf Reaktionen.</translation></message>
<message><source>Needs five reactions.</source><translation>Braucht fünf Reaktionen.</translation></message>
<message><source>Needs the reaction energy on the x axis.</source><translation>Braucht die Reaktionsenergie auf der x-Achse.</translation></message>
<message><source>Neighbours</source><translation>Nachbarn</translation></message>
<message><source>Network</source><translation>Netz</translation></message>
<message><source>New columns: %1.</source><translation>Neue Spalten: %1.</translation></message>
<message><source>New reactions</source><translation>Neue Reaktionen</translation></message>
<message><source>Next best · bond changes: %1</source><translation>Nächstbeste · Bindungsänderungen: %1</translation></message>
<message><source>Nitrile</source><translation>Nitril</translation></message>
<message><source>Nitro</source><translation>Nitro</translation></message>
<message><source>No Evans-Polanyi relationship: the line predicts no better than the class's mean (%1).</source><translation>Keine Evans-Polanyi-Beziehung: Die Gerade sagt nicht besser vorher als das Klassenmittel (%1).</translation></message>
<message><source>No Evans-Polanyi relationship: the slope, %1, lies outside 0 to 1.</source><translation>Keine Evans-Polanyi-Beziehung: Die Steigung %1 liegt nicht zwischen 0 und 1.</translation></message>
<message><source>No R²: every reaction has the same barrier.</source><translation>Kein R²: Alle Reaktionen haben dieselbe Barriere.</translation></message>
<message><source>No bond breaks or forms.</source><translation>Keine Bindung wird gebrochen oder gebildet.</translation></message>
<message><source>No class is large enough to split.</source><translation>Keine Klasse ist groß genug zum Teilen.</translation></message>
<message><source>No class was split.</source><translation>Keine Klasse wurde geteilt.</translation></message>
<message><source>No column gives the barrier.</source><translation>Keine Spalte liefert die Barriere.</translation></message>
<message><source>No column holds numbers, so there is no barrier.</source><translation>Keine Spalte enthält Zahlen, also gibt es keine Barriere.</translation></message>
<message><source>No column holds reaction SMILES (reactants&gt;&gt;products), but %1 may be meant as structures.</source><translation>Keine Spalte enthält Reaktions-SMILES (Edukte&gt;&gt;Produkte), aber mit %1 könnten Strukturen gemeint sein.</translation></message>
<message><source>No column holds reaction SMILES (reactants&gt;&gt;products). Without structures, a table needs a class column, a reaction energy or descriptors.</source><translation>Keine Spalte enthält Reaktions-SMILES (Edukte&gt;&gt;Produkte). Ohne Strukturen braucht eine Tabelle eine Klassenspalte, eine Reaktionsenergie oder Deskriptoren.</translation></message>
<message><source>No column holds reaction SMILES. Name one with --reaction.</source><translation>Keine Spalte enthält Reaktions-SMILES. Geben Sie eine mit --reaction an.</translation></message>
<message><source>No conformer of %1 can be built.</source><translation>Von %1 lässt sich kein Konformer erzeugen.</translation></message>
<message><source>No credit: this axis is not an input (see Data &gt; Columns), so the dataset's RMSE ignores it.</source><translation>Zählt nicht: Diese Achse ist keine Eingangsgröße (siehe Daten &gt; Spalten), daher ignoriert der RMSE des Datensatzes sie.</translation></message>
<message><source>No feature's importance stands clear of its spread between samples.</source><translation>Bei keinem Merkmal hebt sich die Wichtigkeit von ihrer Streuung zwischen den Stichproben ab.</translation></message>
<message><source>No geometry with these bonds half made can be built.</source><translation>Es lässt sich keine Geometrie bauen, in der diese Bindungen halb gebildet sind.</translation></message>
<message><source>No input is named like a computed barrier. Say which column holds one.</source><translation>Keine Eingangsgröße heißt wie eine berechnete Barriere. Geben Sie an, welche Spalte eine enthält.</translation></message>
<message><source>No longer marked as kept</source><translation>Nicht mehr als behalten markiert</translation></message>
<message><source>No new reaction could be predicted.</source><translation>Keine neue Reaktion ließ sich vorhersagen.</translation></message>
<message><source>No numeric column is named like a barrier or a rate constant: %1.</source><translation>Keine Zahlenspalte ist wie eine Barriere oder Geschwindigkeitskonstante benannt: %1.</translation></message>
<message><source>No reaction energy, so the mean predicts. Choose a column above to fit lines.</source><translation>Keine Reaktionsenergie, daher dient der Mittelwert als Vorhersage. Wählen Sie oben eine Spalte, um Geraden anzupassen.</translation></message>
<message><source>No reaction energy, so the mean predicts. The swarm is widest where barriers are commonest.</source><translation>Keine Reaktionsenergie, daher dient der Mittelwert als Vorhersage. Der Schwarm ist bei den häufigsten Barrieren am breitesten.</translation></message>
<message><source>No reaction here has a value.</source><translation>Keine Reaktion hat hier einen Wert.</translation></message>
<message><source>No reaction to show. Widen the filters above.</source><translation>Keine Reaktion anzuzeigen. Lockern Sie die Filter oben.</translation></message>
<message><source>No reaction was excluded.</source><translation>Keine Reaktion wurde ausgeschlossen.</translation></message>
<message><source>No relationship: the line predicts no better than the class's mean (%1).</source><translation>Kein Zusammenhang: Die Gerade sagt nicht besser vorher als das Klassenmittel (%1).</translation></message>
<message><source>No row can be used.</source><translation>Keine Zeile ist verwendbar.</translation></message>
<message><source>No rule sets these apart.</source><translation>Keine Regel grenzt diese ab.</translation></message>
<message><source>No saddle point was found. There may be none in GFN2-xTB.</source><translation>Kein Sattelpunkt gefunden. Womöglich gibt es in GFN2-xTB keinen.</translation></message>
<message><source>No sheet holds a table.</source><translation>Kein Blatt enthält eine Tabelle.</translation></message>
<message><source>No slope: every reaction has the same %1.</source><translation>Keine Steigung: %1 ist bei allen Reaktionen gleich.</translation></message>
<message><source>No slope: fewer than five reactions in all, and no two differ in %1.</source><translation>Keine Steigung: insgesamt weniger als fünf Reaktionen, und keine zwei unterscheiden sich in %1.</translation></message>
<message><source>No split helps in any class.</source><translation>In keiner Klasse hilft eine Teilung.</translation></message>
<message><source>No split helps.</source><translation>Keine Teilung hilft.</translation></message>
<message><source>No split helps: these gains could be luck.</source><translation>Keine Teilung hilft: Diese Gewinne könnten Zufall sein.</translation></message>
<message><source>No splits help by more than one standard error.</source><translation>Keine Teilung bringt mehr als einen Standardfehler.</translation></message>
<message><source>No structures</source><translation>Keine Strukturen</translation></message>
<message><source>No type has three reactions.</source><translation>Kein Typ hat drei Reaktionen.</translation></message>
<message><source>No value</source><translation>Kein Wert</translation></message>
<message><source>No value, class or atom map was altered by hand.</source><translation>Werte, Klassen und Atomzuordnungen wurden nicht von Hand geändert.</translation></message>
<message><source>No x axis</source><translation>Keine x-Achse</translation></message>
<message><source>None</source><translation>Keine</translation></message>
<message><source>None (gas phase)</source><translation>Keines (Gasphase)</translation></message>
<message><source>None of these features varies, so there is nothing to map.</source><translation>Keines dieser Merkmale variiert, daher gibt es keine Karte.</translation></message>
<message><source>Not predicted. %1</source><translation>Nicht vorhergesagt. %1</translation></message>
<message><source>Note</source><translation>Notiz</translation></message>
<message><source>Note on %1</source><translation>Notiz zu %1</translation></message>
<message><source>Note removed</source><translation>Notiz entfernt</translation></message>
<message><source>Note: %1</source><translation>Notiz: %1</translation></message>
<message><source>Nothing has been decided yet, so the RMSE has no history.</source><translation>Noch wurde nichts entschieden; der RMSE hat daher keinen Verlauf.</translation></message>
<message><source>Nothing is decided yet. Every split, exclusion and correction will be listed here.</source><translation>Noch nichts entschieden. Hier erscheinen alle Teilungen, Ausschlüsse und Korrekturen.</translation></message>
<message><source>Nothing to review.</source><translation>Nichts zu prüfen.</translation></message>
<message><source>Nucleophilic aromatic substitutions</source><translation>Nukleophile aromatische Substitutionen</translation></message>
<message><source>Number of classes</source><translation>Zahl der Klassen</translation></message>
<message><source>Of plots</source><translation>Der Diagramme</translation></message>
<message><source>Of the fragments, the %1 that divide the reactions most evenly are tried.</source><translation>Getestet werden die %1 Fragmente, die die Reaktionen am gleichmäßigsten teilen.</translation></message>
<message><source>Of the parts or models in their order, as #0072b2,navy</source><translation>Der Teile oder Modelle der Reihe nach, etwa #0072b2,navy</translation></message>
<message><source>Off the line</source><translation>Abseits der Geraden</translation></message>
<message><source>On these types the RMSE is %1 %2 for the lines, %3 for the LS-SVM and %4 for the network.</source><translation>Bei diesen Typen beträgt der RMSE %1 %2 für die Geraden, %3 für die LS-SVM und %4 für das Netz.</translation></message>
<message><source>One bar in %1 is drawn.</source><translation>Von je %1 Balken ist einer gezeichnet.</translation></message>
<message><source>One cluster</source><translation>Ein Cluster</translation></message>
<message><source>One job of the array that compute --slurm submits</source><translation>Ein Job des Arrays, das compute --slurm abschickt</translation></message>
<message><source>One of this class. Click a point or a row to see another.</source><translation>Eine aus dieser Klasse. Ein Klick auf Punkt oder Zeile zeigt eine andere.</translation></message>
<message><source>One threshold, or several with spaces between them for a many-way split</source><translation>Ein Schwellenwert oder mehrere, durch Leerzeichen getrennt, für eine Mehrfachteilung</translation></message>
<message><source>One-hot</source><translation>One-hot</translation></message>
<message><source>Only a barrier or a reaction energy can be corrected.</source><translation>Nur eine Barriere oder Reaktionsenergie lässt sich korrigieren.</translation></message>
<message><source>Only the first %1 of the folds are used: they hold out enough reactions.</source><translation>Nur die ersten %1 Folds werden verwendet: Sie halten genug Reaktionen zurück.</translation></message>
<message><source>Only this class, by name or as #2</source><translation>Nur diese Klasse, mit Namen oder als #2</translation></message>
<message><source>Open</source><translation>Öffnen</translation></message>
<message><source>Open &amp;recent</source><translation>&amp;Zuletzt geöffnet</translation></message>
<message><source>Open a file…</source><translation>Datei öffnen…</translation></message>
<message><source>Open a table of reactions to get suggestions.</source><translation>Öffnen Sie eine Reaktionstabelle, um Vorschläge zu erhalten.</translation></message>
<message><source>Open a table of reactions to split its classes.</source><translation>Öffnen Sie eine Reaktionstabelle, um ihre Klassen zu teilen.</translation></message>
<message><source>Open a table of reactions with File &gt; Open, or drop one here.</source><translation>Öffnen Sie eine Reaktionstabelle mit Datei &gt; Öffnen, oder ziehen Sie eine hierher.</translation></message>
<message><source>Open e&amp;xample</source><translation>Beis&amp;piel öffnen</translation></message>
<message><source>Open symbols were excluded (n = %1); with them the RMSE is %2.</source><translation>Offene Symbole wurden ausgeschlossen (n = %1); mit ihnen beträgt der RMSE %2.</translation></message>
<message><source>Open symbols were excluded; with them the MAE is %1.</source><translation>Offene Symbole wurden ausgeschlossen; mit ihnen beträgt der MAE %1.</translation></message>
<message><source>OpenGL cannot draw a picture of %1 × %2 pixels.</source><translation>OpenGL kann kein Bild mit %1 × %2 Pixeln zeichnen.</translation></message>
<message><source>Opening %1</source><translation>%1 wird geöffnet</translation></message>
<message><source>Or pair atoms yourself</source><translation>Oder Atome selbst zuordnen</translation></message>
<message><source>Order</source><translation>Reihenfolge</translation></message>
<message><source>Organic halide</source><translation>Organohalogenid</translation></message>
<message><source>Other forms are drawn, and compared with the straight line by held-out error</source><translation>Andere Formen werden gezeichnet und am Validierungsfehler mit der Geraden verglichen</translation></message>
<message><source>Out of date: the project has changed since this prediction.</source><translation>Veraltet: Das Projekt wurde seit dieser Vorhersage geändert.</translation></message>
<message><source>Outlines are kernel densities, each at the same height; symbols are medians; boxes and lines hold the middle 50% and 95%.</source><translation>Umrisse sind Kerndichten gleicher Höhe; Symbole sind Mediane; Kästen und Linien umfassen die mittleren 50% und 95%.</translation></message>
<message><source>Outside its 95% interval</source><translation>Außerhalb des 95%-Intervalls</translation></message>
<message><source>Overall</source><translation>Gesamt</translation></message>
<message><source>Overall errors</source><translation>Gesamtfehler</translation></message>
<message><source>Overview</source><translation>Übersicht</translation></message>
<message><source>Own splits</source><translation>Eigene Teilungen</translation></message>
<message><source>P&amp;ublic datasets…</source><translation>Öffentliche Da&amp;tensätze…</translation></message>
<message><source>PC %1 (%2%)</source><translation>PC %1 (%2%)</translation></message>
<message><source>PCA</source><translation>PCA</translation></message>
<message><source>PCA ignores the barrier; PLS followed by UMAP arranges by it</source><translation>PCA ignoriert die Barriere; PLS mit anschließendem UMAP ordnet nach ihr</translation></message>
<message><source>PDF document (*.pdf);;SVG drawing (*.svg);;PNG image (*.png);;TIFF image (*.tiff *.tif)</source><translation>PDF-Dokument (*.pdf);;SVG-Zeichnung (*.svg);;PNG-Bild (*.png);;TIFF-Bild (*.tiff *.tif)</translation></message>
<message><source>PLS + UMAP</source><translation>PLS + UMAP</translation></message>
<message><source>PLS has seen the barriers, so a trend in them here is no evidence that they can be predicted.</source><translation>PLS kennt die Barrieren; ein Trend hier belegt also nicht, dass sie vorhersagbar sind.</translation></message>
<message><source>PNG image (*.png);;TIFF image (*.tiff)</source><translation>PNG-Bild (*.png);;TIFF-Bild (*.tiff)</translation></message>
<message><source>Parallel lines</source><translation>Parallele Geraden</translation></message>
<message><source>Parity plot</source><translation>Paritätsdiagramm</translation></message>
<message><source>Part</source><translation>Teil</translation></message>
<message><source>Parts (n)</source><translation>Teile (n)</translation></message>
<message><source>Paste and &amp;append</source><translation>Einfügen und &amp;anhängen</translation></message>
<message><source>Paste new reactions, one on each line as: %1
or paste a table with a header.</source><translation>Fügen Sie neue Reaktionen ein, eine je Zeile als: %1
oder eine Tabelle mit Kopfzeile.</translation></message>
<message><source>Paste reactions above, or open a file of them, to predict their barriers.</source><translation>Fügen Sie oben Reaktionen ein oder öffnen Sie eine Datei, um Barrieren vorherzusagen.</translation></message>
<message><source>Pasted cells</source><translation>Eingefügte Zellen</translation></message>
<message><source>Pattern of the changing bonds</source><translation>Muster der Bindungsänderungen</translation></message>
<message><source>Permutation importance (%1; n = %2; features: %3), with standard deviations over ten bootstrap samples.</source><translation>Permutationswichtigkeit (%1; n = %2; Merkmale: %3), mit Standardabweichungen über zehn Bootstrap-Stichproben.</translation></message>
<message><source>Peroxide</source><translation>Peroxid</translation></message>
<message><source>Phenol</source><translation>Phenol</translation></message>
<message><source>Pick a class by eye</source><translation>Klasse nach Augenmaß wählen</translation></message>
<message><source>Picked by eye</source><translation>Nach Augenmaß</translation></message>
<message><source>Play</source><translation>Abspielen</translation></message>
<message><source>Please cite: %1.</source><translation>Bitte zitieren: %1.</translation></message>
<message><source>Plot</source><translation>Diagramm</translation></message>
<message><source>Plots</source><translation>Diagramme</translation></message>
<message><source>Point to preview, click to apply.</source><translation>Zeigen für Vorschau, Klicken zum Anwenden.</translation></message>
<message><source>Points outside the axes, which count in all figures: %1.</source><translation>Punkte außerhalb der Achsen, die in allen Kennzahlen mitzählen: %1.</translation></message>
<message><source>Pooled atom types cannot tell "%1" from "%2", which change the same kinds of bonds.</source><translation>Zusammengefasste Atomtypen unterscheiden „%1“ nicht von „%2“, da beide dieselben Bindungsarten ändern.</translation></message>
<message><source>Possible participant: %1 comes out unchanged, but could relay a hydrogen.</source><translation>Möglicherweise beteiligt: %1 bleibt unverändert, könnte aber ein H-Atom weiterreichen.</translation></message>
<message><source>Possible participant: %1 comes out unchanged.</source><translation>Möglicherweise beteiligt: %1 bleibt unverändert.</translation></message>
<message><source>Possibly kJ for kcal: dividing by 4.184 gives %1, which fits the line.</source><translation>Womöglich kJ statt kcal: Division durch 4.184 ergibt %1, was zur Geraden passt.</translation></message>
<message><source>Possibly kcal for kJ: multiplying by 4.184 gives %1, which fits the line.</source><translation>Womöglich kcal statt kJ: Multiplikation mit 4.184 ergibt %1, was zur Geraden passt.</translation></message>
<message><source>Pre&amp;ferences…</source><translation>&amp;Einstellungen…</translation></message>
<message><source>Predict</source><translation>Vorhersage</translation></message>
<message><source>Predicted</source><translation>Vorhergesagt</translation></message>
<message><source>Predicting</source><translation>Vorhersage läuft</translation></message>
<message><source>Prediction</source><translation>Vorhersage</translation></message>
<message><source>Predictions</source><translation>Vorhersagen</translation></message>
<message><source>Preferences</source><translation>Einstellungen</translation></message>
<message><source>Press Run. It can be cancelled.</source><translation>Klicken Sie auf Starten. Ein Abbruch ist möglich.</translation></message>
<message><source>Preview</source><translation>Vorschau</translation></message>
<message><source>Principal components (n = %1; features: %2).</source><translation>Hauptkomponenten (n = %1; Merkmale: %2).</translation></message>
<message><source>Print JSON</source><translation>JSON ausgeben</translation></message>
<message><source>Print this help and exit</source><translation>Diese Hilfe ausgeben und beenden</translation></message>
<message><source>Problem</source><translation>Problem</translation></message>
<message><source>Problems</source><translation>Probleme</translation></message>
<message><source>Product</source><translation>Produkt</translation></message>
<message><source>Product %1 cannot be read. %2</source><translation>Produkt %1 ist nicht lesbar. %2</translation></message>
<message><source>Products</source><translation>Produkte</translation></message>
<message><source>Public datasets</source><translation>Öffentliche Datensätze</translation></message>
<message><source>RDKit conformers from a force field: not computed, and with no transition state.</source><translation>RDKit-Konformere aus einem Kraftfeld: nicht berechnet und ohne Übergangszustand.</translation></message>
<message><source>RMSE</source><translation>RMSE</translation></message>
<message><source>RMSE %1</source><translation>RMSE %1</translation></message>
<message><source>RMSE = %1</source><translation>RMSE = %1</translation></message>
<message><source>RMSE by class</source><translation>RMSE nach Klasse</translation></message>
<message><source>RMSE by type</source><translation>RMSE nach Typ</translation></message>
<message><source>RMSE counting excluded</source><translation>RMSE mit ausgeschl.</translation></message>
<message><source>RMSE is held out (leave-one-out), in %1.</source><translation>Angegeben ist der Validierungs-RMSE (Leave-one-out) in %1.</translation></message>
<message><source>RMSE line</source><translation>RMSE Gerade</translation></message>
<message><source>RMSE mean</source><translation>RMSE Mittel</translation></message>
<message><source>RMSE of all reactions against the number of classes after automatic splits, which are grown afresh in each of five folds. Bars are standard errors.</source><translation>RMSE aller Reaktionen gegen die Klassenzahl nach automatischen Teilungen, die in jedem von fünf Folds neu bestimmt werden. Balken sind Standardfehler.</translation></message>
<message><source>RMSE on %L1 revealed rows: %2 %3, against %4 with one line for each type.</source><translation>RMSE für %L1 aufgedeckte Zeilen: %2 %3, gegenüber %4 mit einer Geraden je Typ.</translation></message>
<message><source>RMSE with</source><translation>RMSE mit</translation></message>
<message><source>RMSE without</source><translation>RMSE ohne</translation></message>
<message><source>RULE, or "RULE in CLASS"; repeat to nest. Rules: ring-opened&lt;=4, ring-formed, reacting-ring, ts-ring=each, strain&gt;10, has:SMARTS, at:carbonyl, pattern, COLUMN&lt;=3, COLUMN=value</source><translation>RULE oder "RULE in CLASS"; zum Verschachteln wiederholen. Regeln: ring-opened&lt;=4, ring-formed, reacting-ring, ts-ring=each, strain&gt;10, has:SMARTS, at:carbonyl, pattern, COLUMN&lt;=3, COLUMN=value</translation></message>
<message><source>Random by type</source><translation>Zufall nach Typ</translation></message>
<message><source>Random forest</source><translation>Random Forest</translation></message>
<message><source>Range</source><translation>Bereich</translation></message>
<message><source>Ranking</source><translation>Rangliste</translation></message>
<message><source>Rare type: only %1 in the training data.</source><translation>Seltener Typ: nur %1 in den Trainingsdaten.</translation></message>
<message><source>Rate constant</source><translation>Geschw.-Konstante</translation></message>
<message><source>Rate constants were converted to free energies of activation by the Eyring equation %1, with a transmission coefficient of 1.</source><translation>Geschwindigkeitskonstanten wurden mit der Eyring-Gleichung %1 und einem Transmissionskoeffizienten von 1 in freie Aktivierungsenthalpien umgerechnet.</translation></message>
<message><source>Rates (standard state 1 M) at</source><translation>k (Standardzustand 1 M) bei</translation></message>
<message><source>Rates appear if Data &gt; Columns says that the barrier is a free energy.</source><translation>Geschwindigkeitskonstanten erscheinen, wenn die Barriere laut Daten &gt; Spalten eine freie Enthalpie ist.</translation></message>
<message><source>Rates need a free energy, and the name "%1" does not say that it is one. If it is, add --quantity G.</source><translation>Geschwindigkeiten erfordern eine freie Enthalpie, und der Name „%1“ weist keine aus. Falls es eine ist, ergänzen Sie --quantity G.</translation></message>
<message><source>Re&amp;load source</source><translation>&amp;Quelle neu laden</translation></message>
<message><source>Re&amp;name class</source><translation>Klasse &amp;umbenennen</translation></message>
<message><source>Reactant</source><translation>Edukt</translation></message>
<message><source>Reactant %1 cannot be read. %2</source><translation>Edukt %1 ist nicht lesbar. %2</translation></message>
<message><source>Reactants</source><translation>Edukte</translation></message>
<message><source>Reactants and products need a column each.</source><translation>Edukte und Produkte brauchen je eine Spalte.</translation></message>
<message><source>Reaction</source><translation>Reaktion</translation></message>
<message><source>Reaction drawing</source><translation>Reaktionszeichnung</translation></message>
<message><source>Reaction energies, and whatever else you tick, arrive as new columns. You can go on working meanwhile. If you cancel, the next run goes on where this one stopped.</source><translation>Reaktionsenergien und alles Angekreuzte erscheinen als neue Spalten. Sie können währenddessen weiterarbeiten. Nach einem Abbruch setzt der nächste Lauf an derselben Stelle fort.</translation></message>
<message><source>Reaction energies, descriptors and verified transition states by GFN2-xTB</source><translation>Reaktionsenergien, Deskriptoren und verifizierte Übergangszustände mit GFN2-xTB</translation></message>
<message><source>Reaction energy</source><translation>Reaktionsenergie</translation></message>
<message><source>Reaction, as it is read</source><translation>Reaktion, wie gelesen</translation></message>
<message><source>Reactions</source><translation>Reaktionen</translation></message>
<message><source>Reactions are drawn at random, each with its repeats and reverses. Nothing shows or uses them until you reveal them. Do this before you split or exclude anything. It cannot be undone.</source><translation>Reaktionen werden zufällig gezogen, jeweils mit Wiederholungen und Rückreaktionen. Bis Sie sie aufdecken, werden sie weder gezeigt noch verwendet. Tun Sie dies, bevor Sie etwas teilen oder ausschließen. Es lässt sich nicht rückgängig machen.</translation></message>
<message><source>Reactions by the atoms that their centre gains and loses.</source><translation>Reaktionen nach den Atomen, die ihr Zentrum aufnimmt und abgibt.</translation></message>
<message><source>Reactions computed with %1: %2. With a reaction energy: %3.</source><translation>Mit %1 berechnete Reaktionen: %2. Mit Reaktionsenergie: %3.</translation></message>
<message><source>Reactions excluded after inspection: %1. Errors are given with and without them.</source><translation>Nach Prüfung ausgeschlossene Reaktionen: %1. Die Fehler sind mit und ohne sie angegeben.</translation></message>
<message><source>Reactions locked away at random as a test set, and in no fit or figure here: %1. Any decision that was made before the lock had them in view.</source><translation>Zufällig als Testsatz gesperrte Reaktionen, die hier in keine Anpassung oder Abbildung eingehen: %1. Bei Entscheidungen vor der Sperre waren sie sichtbar.</translation></message>
<message><source>Reactions that are kept</source><translation>Behaltene Reaktionen</translation></message>
<message><source>Reactions to list</source><translation>Aufzulistende Reaktionen</translation></message>
<message><source>Reactions to predict</source><translation>Vorherzusagende Reaktionen</translation></message>
<message><source>Reactions were grouped by the bonds that they break and form, each named by its atoms' elements and numbers of neighbours in the reactants</source><translation>Die Reaktionen wurden nach den gebrochenen und gebildeten Bindungen gruppiert, jeweils benannt nach Element und Nachbarzahl ihrer Atome in den Edukten</translation></message>
<message><source>Reactions were grouped by the column "%1"</source><translation>Die Reaktionen wurden nach der Spalte „%1“ gruppiert</translation></message>
<message><source>Reactions were grouped by the connected pattern of the bonds that they break, form or change in order</source><translation>Die Reaktionen wurden nach dem Verknüpfungsmuster der gebrochenen, gebildeten oder in ihrer Ordnung geänderten Bindungen gruppiert</translation></message>
<message><source>Reactions were grouped by the elements of the bonds that they break and form</source><translation>Die Reaktionen wurden nach den Elementen der gebrochenen und gebildeten Bindungen gruppiert</translation></message>
<message><source>Reactions with a value corrected by hand: %1.</source><translation>Reaktionen mit von Hand korrigiertem Wert: %1.</translation></message>
<message><source>Reactions with new geometries: %1.</source><translation>Reaktionen mit neuen Geometrien: %1.</translation></message>
<message><source>Reading</source><translation>Lesen</translation></message>
<message><source>Reading the columns</source><translation>Spalten werden gelesen</translation></message>
<message><source>Reason</source><translation>Grund</translation></message>
<message><source>Recover</source><translation>Wiederherstellen</translation></message>
<message><source>Recover unsaved work</source><translation>Ungespeicherte Arbeit wiederherstellen</translation></message>
<message><source>Recovering</source><translation>Wird wiederhergestellt</translation></message>
<message><source>Redo %1</source><translation>Wiederholen: %1</translation></message>
<message><source>Regroup</source><translation>Neu gruppieren</translation></message>
<message><source>Reload source</source><translation>Quelle neu laden</translation></message>
<message><source>Reloading</source><translation>Wird neu geladen</translation></message>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>Remove pins</source><translation>Pins entfernen</translation></message>
<message><source>Remove s&amp;plit</source><translation>&amp;Teilung entfernen</translation></message>
<message><source>Remove split</source><translation>Teilung entfernen</translation></message>
<message><source>Rename class</source><translation>Klasse umbenennen</translation></message>
<message><source>Renamed to %1</source><translation>Umbenannt in %1</translation></message>
<message><source>Repeat differs</source><translation>Wiederholung anders</translation></message>
<message><source>Repeats and reverses of a reaction shared a fold.</source><translation>Wiederholungen und Rückreaktionen einer Reaktion lagen im selben Fold.</translation></message>
<message><source>Residual</source><translation>Residuum</translation></message>
<message><source>Residuals</source><translation>Residuen</translation></message>
<message><source>Residuals for the class "%1" (n = %2): each barrier minus its prediction by a fit without it, in %3. %4</source><translation>Residuen der Klasse „%1“ (n = %2): jede Barriere minus ihre Vorhersage durch einen Fit ohne sie, in %3. %4</translation></message>
<message><source>Residuals of a class</source><translation>Residuen einer Klasse</translation></message>
<message><source>Resolution</source><translation>Auflösung</translation></message>
<message><source>Restore</source><translation>Aufnehmen</translation></message>
<message><source>Restored</source><translation>Wieder aufgenommen</translation></message>
<message><source>Result</source><translation>Ergebnis</translation></message>
<message><source>Reveal</source><translation>Aufdecken</translation></message>
<message><source>Reveal the test set</source><translation>Testsatz aufdecken</translation></message>
<message><source>Reverse barrier</source><translation>Rückbarriere</translation></message>
<message><source>Reverse differs</source><translation>Rückreaktion anders</translation></message>
<message><source>Revert step %1</source><translation>Schritt %1 zurücknehmen</translation></message>
<message><source>Revert this decision</source><translation>Entscheidung zurücknehmen</translation></message>
<message><source>Review</source><translation>Prüfung</translation></message>
<message><source>Review queue</source><translation>Prüfliste</translation></message>
<message><source>Reviewed and kept</source><translation>Geprüft und behalten</translation></message>
<message><source>Ring around a reacting bond</source><translation>Ring um reagierende Bindung</translation></message>
<message><source>Ring formed</source><translation>Gebildeter Ring</translation></message>
<message><source>Ring opened</source><translation>Geöffneter Ring</translation></message>
<message><source>Ring strain released</source><translation>Abgebaute Ringspannung</translation></message>
<message><source>Rise of the MAE</source><translation>Anstieg des MAE</translation></message>
<message><source>Rise of the held-out MAE in %1 when a feature is shuffled, with its standard deviation over ten bootstrap samples; the size of the feature's cluster; and its variance inflation factor among those that stand for clusters.</source><translation>Anstieg des Validierungs-MAE in %1 beim Permutieren eines Merkmals, mit Standardabweichung über zehn Bootstrap-Stichproben; Größe seines Clusters; und sein Varianzinflationsfaktor unter den Vertretern der Cluster.</translation></message>
<message><source>Robust line</source><translation>Robuste Gerade</translation></message>
<message><source>Role</source><translation>Rolle</translation></message>
<message><source>Role of %1</source><translation>Rolle von %1</translation></message>
<message><source>Roles and units are chosen above each column.</source><translation>Rollen und Einheiten werden über jeder Spalte gewählt.</translation></message>
<message><source>Root-mean-square error of the held-out predictions; it weighs large errors more than the MAE does</source><translation>Wurzel des mittleren quadratischen Fehlers für zurückgehaltene Reaktionen; gewichtet große Fehler stärker als der MAE</translation></message>
<message><source>Row</source><translation>Zeile</translation></message>
<message><source>Rows</source><translation>Zeilen</translation></message>
<message><source>Rows excluded</source><translation>Ausgeschlossene Zeilen</translation></message>
<message><source>Rows fitted</source><translation>Angepasste Zeilen</translation></message>
<message><source>Rows locked away as a test set</source><translation>Als Testsatz gesperrte Zeilen</translation></message>
<message><source>Rows read</source><translation>Gelesene Zeilen</translation></message>
<message><source>Rows that cannot be used</source><translation>Nicht verwendbare Zeilen</translation></message>
<message><source>Rows that cannot be used.</source><translation>Nicht verwendbare Zeilen.</translation></message>
<message><source>Rows that were altered.</source><translation>Geänderte Zeilen.</translation></message>
<message><source>Rows whose solvent is not known: %1 (%2). They are used, with its properties as missing values.</source><translation>Zeilen mit unbekanntem Lösungsmittel: %1 (%2). Sie werden verwendet; seine Eigenschaften gelten als fehlende Werte.</translation></message>
<message><source>Rows with a problem: %L1 of %L2.</source><translation>Zeilen mit Problem: %L1 von %L2.</translation></message>
<message><source>Rows with a problem: %L1 of the first %L2.</source><translation>Zeilen mit Problem: %L1 der ersten %L2.</translation></message>
<message><source>Rule</source><translation>Regel</translation></message>
<message><source>Rules that divide the class nearly alike: %1.</source><translation>Regeln, die die Klasse fast gleich teilen: %1.</translation></message>
<message><source>Run</source><translation>Starten</translation></message>
<message><source>Run as a Slurm job array of this size</source><translation>Als Slurm-Job-Array dieser Größe starten</translation></message>
<message><source>Run the models</source><translation>Modelle starten</translation></message>
<message><source>R² of each held-out fold, and over all folds (dashes), for five descriptions of the atoms of the changing bonds (%1).</source><translation>R² jedes zurückgehaltenen Folds und über alle Folds (Striche), für fünf Beschreibungen der Atome der sich ändernden Bindungen (%1).</translation></message>
<message><source>S&amp;eed:</source><translation>&amp;Startwert:</translation></message>
<message><source>SD</source><translation>SD</translation></message>
<message><source>SN2 substitutions</source><translation>SN2-Substitutionen</translation></message>
<message><source>SVM</source><translation>SVM</translation></message>
<message><source>Save project</source><translation>Projekt speichern</translation></message>
<message><source>Save project &amp;as…</source><translation>Projekt speichern &amp;unter…</translation></message>
<message><source>Save your splits and other decisions?</source><translation>Ihre Teilungen und anderen Entscheidungen speichern?</translation></message>
<message><source>Saved fi&amp;gures</source><translation>&amp;Gespeicherte Abbildungen</translation></message>
<message><source>Saving</source><translation>Wird gespeichert</translation></message>
<message><source>Say what to plot with --kind; the project holds no figures.</source><translation>Wählen Sie mit --kind ein Diagramm; das Projekt enthält keine Abbildungen.</translation></message>
<message><source>Say which with --rate-scale k, log or ln.</source><translation>Legen Sie es mit --rate-scale k, log oder ln fest.</translation></message>
<message><source>Say which with --unit "%1=K" or --unit "%1=C".</source><translation>Legen Sie es mit --unit "%1=K" oder --unit "%1=C" fest.</translation></message>
<message><source>Say which with --unit.</source><translation>Legen Sie es mit --unit fest.</translation></message>
<message><source>Scheme</source><translation>Schema</translation></message>
<message><source>Scheme of the type</source><translation>Schema des Typs</translation></message>
<message><source>Score only the fold of this name</source><translation>Nur den Fold dieses Namens bewerten</translation></message>
<message><source>Search</source><translation>Suchen</translation></message>
<message><source>Search (the manual is in English)</source><translation>Suchen (das Handbuch ist auf Englisch)</translation></message>
<message><source>Searching the classes</source><translation>Klassen werden durchsucht</translation></message>
<message><source>Searching…</source><translation>Suche läuft…</translation></message>
<message><source>Select a point or a row to see its reaction.</source><translation>Wählen Sie einen Punkt oder eine Zeile, um die Reaktion zu sehen.</translation></message>
<message><source>Select by </source><translation>Auswahl per </translation></message>
<message><source>Selected</source><translation>Auswahl</translation></message>
<message><source>Selected: %1. Errors will be shown with and without them.
Reason:</source><translation>Ausgewählt: %1. Die Fehler werden mit und ohne sie angezeigt.
Grund:</translation></message>
<message><source>Selection as a class</source><translation>Auswahl als Klasse</translation></message>
<message><source>Several columns could be the barrier: %1.</source><translation>Mehrere Spalten könnten die Barriere sein: %1.</translation></message>
<message><source>Several columns could be the products: %1. A side's molecules belong in one, with dots between.</source><translation>Mehrere Spalten könnten die Produkte sein: %1. Die Moleküle einer Seite gehören in eine Spalte, durch Punkte getrennt.</translation></message>
<message><source>Several columns could be the reactants: %1. A side's molecules belong in one, with dots between.</source><translation>Mehrere Spalten könnten die Edukte sein: %1. Die Moleküle einer Seite gehören in eine Spalte, durch Punkte getrennt.</translation></message>
<message><source>Several columns could be the reaction energy: %1.</source><translation>Mehrere Spalten könnten die Reaktionsenergie sein: %1.</translation></message>
<message><source>Several columns could be the reverse barrier: %1.</source><translation>Mehrere Spalten könnten die Rückbarriere sein: %1.</translation></message>
<message><source>Several columns could be the temperature: %1.</source><translation>Mehrere Spalten könnten die Temperatur sein: %1.</translation></message>
<message><source>Several columns could give the barrier: %1.</source><translation>Mehrere Spalten könnten die Barriere liefern: %1.</translation></message>
<message><source>Several columns hold reactions: %1.</source><translation>Mehrere Spalten enthalten Reaktionen: %1.</translation></message>
<message><source>Several sheets hold tables: %1.</source><translation>Mehrere Blätter enthalten Tabellen: %1.</translation></message>
<message><source>Shading: 95% confidence bands.</source><translation>Schattierung: 95%-Konfidenzbänder.</translation></message>
<message><source>Shading: 95% prediction bands.</source><translation>Schattierung: 95%-Vorhersagebänder.</translation></message>
<message><source>Sheet</source><translation>Blatt</translation></message>
<message><source>Shorter bars are better, and models whose error bars overlap may differ only by chance.</source><translation>Kürzere Balken sind besser; Modelle mit überlappenden Fehlerbalken unterscheiden sich womöglich nur zufällig.</translation></message>
<message><source>Show</source><translation>Anzeigen</translation></message>
<message><source>Show all &amp;hydrogens</source><translation>Alle &amp;H-Atome zeigen</translation></message>
<message><source>Show energies in %1</source><translation>Energien in %1 anzeigen</translation></message>
<message><source>Simplified Chinese</source><translation>Chinesisch (vereinfacht)</translation></message>
<message><source>Slide, 16:9</source><translation>Folie, 16:9</translation></message>
<message><source>Slope</source><translation>Steigung</translation></message>
<message><source>Slurm refused the job. %1</source><translation>Slurm hat den Job abgelehnt. %1</translation></message>
<message><source>Small organic molecules, B97-D3</source><translation>Kleine organische Moleküle, B97-D3</translation></message>
<message><source>Solid lines are least-squares fits.</source><translation>Durchgezogene Linien sind Ausgleichsgeraden.</translation></message>
<message><source>Solid lines are means.</source><translation>Durchgezogene Linien sind Mittelwerte.</translation></message>
<message><source>Solvent</source><translation>Lösungsmittel</translation></message>
<message><source>Solvent amount</source><translation>Lösungsmittelanteil</translation></message>
<message><source>Some of %1, as A,B; mean is always added</source><translation>Auswahl aus %1, als A,B; mean ist immer dabei</translation></message>
<message><source>Some of energy, descriptors and barrier (default: all)</source><translation>Auswahl aus energy, descriptors und barrier (Standard: alle)</translation></message>
<message><source>Some of scheme, legend, confidence, prediction and intervals; all but prediction are shown</source><translation>Auswahl aus scheme, legend, confidence, prediction und intervals; alle außer prediction werden gezeigt</translation></message>
<message><source>Some of the same</source><translation>Auswahl aus denselben</translation></message>
<message><source>Source</source><translation>Quelle</translation></message>
<message><source>Split</source><translation>Teilen</translation></message>
<message><source>Split by</source><translation>Teilen nach</translation></message>
<message><source>Split by %1</source><translation>Geteilt nach %1</translation></message>
<message><source>Split by eye: %1 picked</source><translation>Nach Augenmaß geteilt: %1 gewählt</translation></message>
<message><source>Split class</source><translation>Klasse teilen</translation></message>
<message><source>Split lines</source><translation>Geteilte Geraden</translation></message>
<message><source>Split removed</source><translation>Teilung entfernt</translation></message>
<message><source>Splits</source><translation>Teilungen</translation></message>
<message><source>Splits and mergers made before the lock had seen these rows, and are left out.</source><translation>Teilungen und Zusammenlegungen von vor der Sperre kannten diese Zeilen und bleiben außen vor.</translation></message>
<message><source>Splits for this class</source><translation>Teilungen dieser Klasse</translation></message>
<message><source>Splits made under another grouping are kept there.</source><translation>Teilungen aus einer anderen Gruppierung bleiben dort erhalten.</translation></message>
<message><source>Splits that were grown automatically: %1. The errors of their classes are raised to what growing them afresh in each of five folds gave.</source><translation>Automatisch erzeugte Teilungen: %1. Die Fehler ihrer Klassen sind auf den Wert angehoben, den ihre Neuerzeugung in jedem von fünf Folds ergab.</translation></message>
<message><source>Splits whose rules were chosen by hand, after seeing the data: %1. Each one's verdict allows for that search.</source><translation>Teilungen, deren Regeln nach Sichtung der Daten von Hand gewählt wurden: %1. Das jeweilige Urteil berücksichtigt diese Suche.</translation></message>
<message><source>Start</source><translation>Start</translation></message>
<message><source>Start of the %1</source><translation>%1: Anfang</translation></message>
<message><source>Step</source><translation>Schritt</translation></message>
<message><source>Straight line</source><translation>Gerade</translation></message>
<message><source>Structure</source><translation>Struktur</translation></message>
<message><source>Subject</source><translation>Betrifft</translation></message>
<message><source>Substructure</source><translation>Substruktur</translation></message>
<message><source>Suggestions</source><translation>Vorschläge</translation></message>
<message><source>Sulfide</source><translation>Sulfid</translation></message>
<message><source>Sulfonyl</source><translation>Sulfonyl</translation></message>
<message><source>Support vector regression (SVM) %1 had its cost and its conformal 95% intervals from inner folds.</source><translation>Für die Support-Vektor-Regression (SVM) %1 wurden Kostenparameter und konforme 95%-Intervalle aus inneren Folds bestimmt.</translation></message>
<message><source>Surest half</source><translation>Sicherste Hälfte</translation></message>
<message><source>Surest reactions (%)</source><translation>Sicherste Reaktionen (%)</translation></message>
<message><source>Surprise under GPR counts once GPR has run: see Compare.</source><translation>Auffälligkeiten laut GPR zählen erst nach einem GPR-Lauf: siehe Vergleich.</translation></message>
<message><source>Surprises GPR</source><translation>Überrascht GPR</translation></message>
<message><source>TS</source><translation>ÜZ</translation></message>
<message><source>Table</source><translation>Tabelle</translation></message>
<message><source>Table S%1.</source><translation>Tabelle S%1.</translation></message>
<message><source>Tables (%1)</source><translation>Tabellen (%1)</translation></message>
<message><source>Tables (%1);;All files (*)</source><translation>Tabellen (%1);;Alle Dateien (*)</translation></message>
<message><source>Tables and projects (%1 *.%2)</source><translation>Tabellen und Projekte (%1 *.%2)</translation></message>
<message><source>Temperature</source><translation>Temperatur</translation></message>
<message><source>Test set</source><translation>Testsatz</translation></message>
<message><source>Text</source><translation>Text</translation></message>
<message><source>That row is locked away.</source><translation>Diese Zeile ist gesperrt.</translation></message>
<message><source>That row is no longer in the table.</source><translation>Diese Zeile steht nicht mehr in der Tabelle.</translation></message>
<message><source>The %1 are not valid SMILES.</source><translation>Die %1 sind kein gültiges SMILES.</translation></message>
<message><source>The %1 have more than the limit of %2 atoms.</source><translation>Die %1 überschreiten die Grenze von %2 Atomen.</translation></message>
<message><source>The %L1 selected</source><translation>Die %L1 ausgewählten</translation></message>
<message><source>The .csv or .json file to write</source><translation>Die zu schreibende .csv- oder .json-Datei</translation></message>
<message><source>The .html or .pdf file to write; .tex for the tables alone</source><translation>Die zu schreibende .html- oder .pdf-Datei; .tex nur für die Tabellen</translation></message>
<message><source>The .pdf, .svg, .png or .tiff file to write</source><translation>Die zu schreibende .pdf-, .svg-, .png- oder .tiff-Datei</translation></message>
<message><source>The 3D view is not installed properly. %1</source><translation>Die 3D-Ansicht ist nicht richtig installiert. %1</translation></message>
<message><source>The 3D view needs OpenGL 3.2, which this display does not offer.</source><translation>Die 3D-Ansicht braucht OpenGL 3.2, das diese Anzeige nicht bietet.</translation></message>
<message><source>The 95% intervals hold %1%, and the 50% ones %2%.</source><translation>Die 95%-Intervalle enthalten %1%, die 50%-Intervalle %2%.</translation></message>
<message><source>The CSV file to write</source><translation>Die zu schreibende CSV-Datei</translation></message>
<message><source>The GPR gives no intervals for these reactions.</source><translation>Die GPR liefert für diese Reaktionen keine Intervalle.</translation></message>
<message><source>The GPR's mean absolute error as reactions are added from the surest on.</source><translation>Mittlerer absoluter Fehler der GPR bei Hinzunahme der Reaktionen, die sichersten zuerst.</translation></message>
<message><source>The German and Chinese texts are machine-translated.</source><translation>Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation></message>
<message><source>The LS-SVM's R² is %1 with this draw of random labels, %2 with a mean charge for each atom type, and %3 with each atom's own charge, which also tells of its surroundings.</source><translation>Das R² der LS-SVM beträgt %1 mit dieser Ziehung von Zufallslabels, %2 mit einer mittleren Ladung je Atomtyp und %3 mit der eigenen Ladung jedes Atoms, die auch seine Umgebung widerspiegelt.</translation></message>
<message><source>The MAE when each held-out reaction has a reactant that no training reaction has</source><translation>Der MAE, wenn jede zurückgehaltene Reaktion ein Edukt hat, das in keiner Trainingsreaktion vorkommt</translation></message>
<message><source>The RMSE on the points that gave the mean. Any split lowers it.</source><translation>Der RMSE der Punkte, aus denen der Mittelwert stammt. Jede Teilung senkt ihn.</translation></message>
<message><source>The RMSE on the points that the line was fitted to. Any split lowers it.</source><translation>Der RMSE der Punkte, an die die Gerade angepasst wurde. Jede Teilung senkt ihn.</translation></message>
<message><source>The RMSE with the excluded reactions predicted and counted too</source><translation>Der RMSE, wenn auch die ausgeschlossenen Reaktionen vorhergesagt und mitgezählt werden</translation></message>
<message><source>The arrow leads from one line for each type to the classes as they are split.</source><translation>Der Pfeil führt von einer Geraden je Typ zu den geteilten Klassen.</translation></message>
<message><source>The atom map breaks and forms no bond. An identity reaction needs its map given.</source><translation>Die Atomzuordnung bricht und bildet keine Bindung. Bei einer Identitätsreaktion muss sie angegeben werden.</translation></message>
<message><source>The atom map is tied: %1 types need equally few bond changes, give or take a proton transfer.</source><translation>Die Atomzuordnung ist mehrdeutig: %1 Typen brauchen gleich wenige Bindungsänderungen, bis auf einen Protonentransfer.</translation></message>
<message><source>The atoms that each reaction's centre gains and loses; one point a reaction.</source><translation>Die Atome, die jedes Reaktionszentrum aufnimmt und abgibt; ein Punkt je Reaktion.</translation></message>
<message><source>The axis or the division rests on what is not known before the barrier is, so this is no test of prediction.</source><translation>Die Achse oder die Teilung beruht auf etwas, das nicht vor der Barriere bekannt ist; dies ist also kein Vorhersagetest.</translation></message>
<message><source>The band that holds the true line with 95% confidence</source><translation>Das Band, das die wahre Gerade mit 95% Konfidenz enthält</translation></message>
<message><source>The band that holds the true mean with 95% confidence</source><translation>Das Band, das den wahren Mittelwert mit 95% Konfidenz enthält</translation></message>
<message><source>The band that should hold 95% of new reactions</source><translation>Das Band, das 95% neuer Reaktionen enthalten sollte</translation></message>
<message><source>The barrier &amp;is</source><translation>Die Barriere &amp;ist</translation></message>
<message><source>The barrier, %1, is below max(0, ΔE) = %2. A submerged barrier can be real.</source><translation>Die Barriere %1 liegt unter max(0, ΔE) = %2. Eine abgesenkte (submerged) Barriere kann echt sein.</translation></message>
<message><source>The barriers run from %1 to %2 %3, with a mean of %4.</source><translation>Die Barrieren reichen von %1 bis %2 %3, bei einem Mittelwert von %4.</translation></message>
<message><source>The barriers, in %1.</source><translation>Die Barrieren, in %1.</translation></message>
<message><source>The best model's MAE, as scored and corrected for its choice, with a 95% interval.</source><translation>MAE des besten Modells, wie gemessen und um die Auswahl korrigiert, mit 95%-Intervall.</translation></message>
<message><source>The best model's held-out predictions.</source><translation>Vorhersagen des besten Modells für zurückgehaltene Reaktionen.</translation></message>
<message><source>The calculation crashed.</source><translation>Die Rechnung ist abgestürzt.</translation></message>
<message><source>The class that was plotted no longer exists. Choose another.</source><translation>Die dargestellte Klasse gibt es nicht mehr. Wählen Sie eine andere.</translation></message>
<message><source>The class's own</source><translation>Die der Klasse</translation></message>
<message><source>The class, the barrier, the line's held-out residual, or a column</source><translation>Die Klasse, die Barriere, das Validierungsresiduum der Geraden oder eine Spalte</translation></message>
<message><source>The classes, with held-out errors in %1. A class's own fit leaves out one reaction at a time.</source><translation>Die Klassen mit Validierungsfehlern in %1. Die eigene Anpassung einer Klasse lässt jeweils eine Reaktion aus.</translation></message>
<message><source>The column "%1" does not hold numbers. %2</source><translation>Die Spalte „%1“ enthält keine Zahlen. %2</translation></message>
<message><source>The column of barriers</source><translation>Die Spalte der Barrieren</translation></message>
<message><source>The column of products</source><translation>Die Spalte der Produkte</translation></message>
<message><source>The column of rate constants, to give the barrier</source><translation>Die Spalte der Geschwindigkeitskonstanten, aus denen die Barriere folgt</translation></message>
<message><source>The column of reactants, if the products have their own</source><translation>Die Spalte der Edukte, falls die Produkte eine eigene haben</translation></message>
<message><source>The column of reaction SMILES</source><translation>Die Spalte der Reaktions-SMILES</translation></message>
<message><source>The column of reaction SMILES, or none</source><translation>Die Spalte der Reaktions-SMILES oder none</translation></message>
<message><source>The column of reverse barriers, to give the reaction energy</source><translation>Die Spalte der Rückbarrieren, aus denen die Reaktionsenergie folgt</translation></message>
<message><source>The column of solvents, or those of a mixture's parts as A,B</source><translation>Die Spalte der Lösungsmittel oder die der Gemischkomponenten als A,B</translation></message>
<message><source>The column that groups the reactions into classes</source><translation>Die Spalte, die die Reaktionen in Klassen gruppiert</translation></message>
<message><source>The column that names types; without structures, the classes</source><translation>Die Spalte, die die Typen nennt; ohne Strukturen die Klassen</translation></message>
<message><source>The column that the range applies to</source><translation>Die Spalte, für die der Bereich gilt</translation></message>
<message><source>The columns of those parts' amounts, if their names do not say</source><translation>Die Spalten der Anteile dieser Komponenten, falls nicht am Namen erkennbar</translation></message>
<message><source>The commonest failure (%1): %2</source><translation>Häufigster Fehlschlag (%1): %2</translation></message>
<message><source>The commonest of the %1 reactants.</source><translation>Die häufigsten der %1 Edukte.</translation></message>
<message><source>The computed barrier is "%1".</source><translation>Die berechnete Barriere ist „%1“.</translation></message>
<message><source>The curated dataset, the log or the model, as CSV or JSON</source><translation>Der kuratierte Datensatz, das Protokoll oder das Modell als CSV oder JSON</translation></message>
<message><source>The data were analysed with %1, which reads and draws structures with RDKit %2.</source><translation>Die Daten wurden mit %1 ausgewertet, das Strukturen mit RDKit %2 liest und zeichnet.</translation></message>
<message><source>The data were analysed with %1.</source><translation>Die Daten wurden mit %1 ausgewertet.</translation></message>
<message><source>The dataset to download; its file's path is printed</source><translation>Der herunterzuladende Datensatz; sein Dateipfad wird ausgegeben</translation></message>
<message><source>The dataset's RMSE will be drawn here, step by step.</source><translation>Hier erscheint Schritt für Schritt der RMSE des Datensatzes.</translation></message>
<message><source>The dataset.</source><translation>Der Datensatz.</translation></message>
<message><source>The encoding of FILE</source><translation>Die Kodierung von FILE</translation></message>
<message><source>The encoding of NEW</source><translation>Die Kodierung von NEW</translation></message>
<message><source>The encoding, such as windows-1252, of FILE or, after --append, of that file</source><translation>Die Kodierung, etwa windows-1252, von FILE oder, nach --append, von jener Datei</translation></message>
<message><source>The example's energies are semi-empirical (GFN2-xTB): good for learning, no reference for barrier heights.</source><translation>Die Energien des Beispiels sind semiempirisch (GFN2-xTB): gut zum Lernen, aber keine Referenz für Barrierenhöhen.</translation></message>
<message><source>The features of the dendrogram: the rank of each one's cluster, and its variance inflation factor among all %1 features. Above 5 or 10, others nearly determine it.</source><translation>Die Merkmale des Dendrogramms: Rang ihres Clusters und ihr Varianzinflationsfaktor unter allen %1 Merkmalen. Über 5 oder 10 ist ein Merkmal durch andere nahezu bestimmt.</translation></message>
<message><source>The file has a header but no rows.</source><translation>Die Datei enthält nur eine Kopfzeile.</translation></message>
<message><source>The file holds no reaction.</source><translation>Die Datei enthält keine Reaktion.</translation></message>
<message><source>The file is damaged or cut short.</source><translation>Die Datei ist beschädigt oder unvollständig.</translation></message>
<message><source>The file is empty.</source><translation>Die Datei ist leer.</translation></message>
<message><source>The file is not text in this encoding.</source><translation>Die Datei ist in dieser Kodierung kein Text.</translation></message>
<message><source>The file unpacks to more than the limit of 1 GiB.</source><translation>Die Datei überschreitet entpackt die Grenze von 1 GiB.</translation></message>
<message><source>The first %1 rows that cannot be used.</source><translation>Die ersten %1 nicht verwendbaren Zeilen.</translation></message>
<message><source>The first also stands for %1.</source><translation>Das erste steht auch für %1.</translation></message>
<message><source>The folder that holds them</source><translation>Der Ordner, der sie enthält</translation></message>
<message><source>The folder that keeps finished calculations (default: OUT.work, removed at the end)</source><translation>Der Ordner für fertige Rechnungen (Standard: OUT.work, wird am Ende entfernt)</translation></message>
<message><source>The font size in points</source><translation>Die Schriftgröße in Punkt</translation></message>
<message><source>The fraction of the variance that the line explains</source><translation>Der Anteil der Varianz, den die Gerade erklärt</translation></message>
<message><source>The frame at line %1 is cut short.</source><translation>Der Frame ab Zeile %1 ist unvollständig.</translation></message>
<message><source>The gain is too large to come from trying many rules.</source><translation>Der Gewinn ist zu groß, um vom Ausprobieren vieler Regeln zu stammen.</translation></message>
<message><source>The grey band is ±1 kcal/mol.</source><translation>Das graue Band umfasst ±1 kcal/mol.</translation></message>
<message><source>The height in mm</source><translation>Die Höhe in mm</translation></message>
<message><source>The held-out RMSE with the excluded reactions put back</source><translation>Der Validierungs-RMSE samt den ausgeschlossenen Reaktionen</translation></message>
<message><source>The id of a reaction to compute, or "line 12"; may be repeated (default: all)</source><translation>Die ID einer zu berechnenden Reaktion oder "line 12"; wiederholbar (Standard: alle)</translation></message>
<message><source>The id of a reaction to draw at its point; may be repeated</source><translation>Die ID einer Reaktion, die an ihrem Punkt gezeichnet wird; wiederholbar</translation></message>
<message><source>The image cannot be encoded: %1.</source><translation>Das Bild lässt sich nicht kodieren: %1.</translation></message>
<message><source>The image would have more than the limit of 250 million pixels. Lower the resolution.</source><translation>Das Bild überschritte die Grenze von 250 Millionen Pixeln. Verringern Sie die Auflösung.</translation></message>
<message><source>The job ended with calculations left: %1. Its logs are in %2. The same command submits the rest.</source><translation>Der Job endete mit offenen Rechnungen: %1. Seine Protokolle liegen in %2. Derselbe Befehl schickt den Rest ab.</translation></message>
<message><source>The largest types that have a fit of their own are plotted: %1 of %2.</source><translation>Dargestellt sind die größten Typen mit eigener Anpassung: %1 von %2.</translation></message>
<message><source>The lines in this encoding</source><translation>Die Zeilen in dieser Kodierung</translation></message>
<message><source>The lines predict each reaction from all the others. Under Compare a whole fold is left out at once, so the figures differ a little.</source><translation>Die Geraden sagen jede Reaktion aus allen übrigen vorher. Unter Vergleich bleibt jeweils ein ganzer Fold außen vor, daher weichen die Werte etwas ab.</translation></message>
<message><source>The log keeps this result.</source><translation>Das Protokoll hält dieses Ergebnis fest.</translation></message>
<message><source>The longer its bar, the more the model leans on a feature; features that join left of the dashed line say the same, and one stands for all.</source><translation>Je länger der Balken, desto stärker stützt sich das Modell auf das Merkmal; Merkmale, die links der gestrichelten Linie zusammenlaufen, sagen dasselbe, und eines steht für alle.</translation></message>
<message><source>The lowest and the highest barrier</source><translation>Die niedrigste und die höchste Barriere</translation></message>
<message><source>The model cannot be fitted: its kernel matrix is singular.</source><translation>Das Modell lässt sich nicht anpassen: Seine Kernelmatrix ist singulär.</translation></message>
<message><source>The model leans most on "%1": shuffling it raises the MAE by %2 %3.</source><translation>Das Modell stützt sich am stärksten auf „%1“: Permutieren erhöht den MAE um %2 %3.</translation></message>
<message><source>The model to question</source><translation>Das zu untersuchende Modell</translation></message>
<message><source>The models cannot be compared.</source><translation>Die Modelle lassen sich nicht vergleichen.</translation></message>
<message><source>The models to try</source><translation>Die zu testenden Modelle</translation></message>
<message><source>The models use no reaction energy and no computed column, so there is nothing to compute.</source><translation>Die Modelle nutzen weder Reaktionsenergie noch berechnete Spalten; es gibt also nichts zu berechnen.</translation></message>
<message><source>The models were trained on GFN2-xTB reaction energies in place of "%1", so that old and new are of one level.</source><translation>Die Modelle wurden mit GFN2-xTB-Reaktionsenergien statt „%1“ trainiert, damit alte und neue dasselbe Niveau haben.</translation></message>
<message><source>The models were trained on energies of another level of theory (%1) than those in "%2" (%3).</source><translation>Die Modelle wurden mit Energien eines anderen Theorieniveaus (%1) trainiert als dem in „%2“ (%3).</translation></message>
<message><source>The new columns are at the right of the table. "status" gives each failure's cause.</source><translation>Die neuen Spalten stehen rechts in der Tabelle. „status“ nennt die Ursache jedes Fehlschlags.</translation></message>
<message><source>The new reactions need a column "%1", which the models were trained on.</source><translation>Die neuen Reaktionen brauchen eine Spalte „%1“, mit der die Modelle trainiert wurden.</translation></message>
<message><source>The number of columns</source><translation>Die Spaltenzahl</translation></message>
<message><source>The output's name must end in .csv or .json.</source><translation>Der Name der Ausgabe muss auf .csv oder .json enden.</translation></message>
<message><source>The parts were found automatically on these same reactions, which flatters these errors.</source><translation>Die Teile wurden automatisch an denselben Reaktionen bestimmt, was diese Fehler schönt.</translation></message>
<message><source>The parts were found automatically, and their errors are raised to what regrowing them in five folds gave.</source><translation>Die Teile wurden automatisch bestimmt; ihre Fehler sind auf den Wert angehoben, den die Neubestimmung in fünf Folds ergab.</translation></message>
<message><source>The path has an intermediate, and one of its steps has no saddle point that could be found.</source><translation>Der Pfad hat eine Zwischenstufe, und für einen seiner Schritte wurde kein Sattelpunkt gefunden.</translation></message>
<message><source>The plots do not fit. Choose a larger size, a smaller font, or another number of columns.</source><translation>Der Platz reicht nicht für die Diagramme. Wählen Sie ein größeres Format, eine kleinere Schrift oder eine andere Spaltenzahl.</translation></message>
<message><source>The point that was found has a second imaginary frequency.</source><translation>Der gefundene Punkt hat eine zweite imaginäre Frequenz.</translation></message>
<message><source>The point that was found has no imaginary frequency.</source><translation>Der gefundene Punkt hat keine imaginäre Frequenz.</translation></message>
<message><source>The prediction is below max(0, ΔE).</source><translation>Die Vorhersage liegt unter max(0, ΔE).</translation></message>
<message><source>The project file is damaged.</source><translation>Die Projektdatei ist beschädigt.</translation></message>
<message><source>The project has another figure called "%1". Choose a new name.</source><translation>Das Projekt hat schon eine Abbildung „%1“. Wählen Sie einen neuen Namen.</translation></message>
<message><source>The project holds no figures.</source><translation>Das Projekt enthält keine Abbildungen.</translation></message>
<message><source>The project uses a column "%1", which this table does not have.</source><translation>Das Projekt verwendet eine Spalte „%1“, die dieser Tabelle fehlt.</translation></message>
<message><source>The project was saved by a later BarrierLab (format %1). Update BarrierLab to open it.</source><translation>Das Projekt stammt aus einem neueren BarrierLab (Format %1). Aktualisieren Sie BarrierLab, um es zu öffnen.</translation></message>
<message><source>The rate constant %1 in "%2" is zero or negative, so it gives no barrier.</source><translation>Die Geschwindigkeitskonstante %1 in „%2“ ist null oder negativ und ergibt keine Barriere.</translation></message>
<message><source>The rate constants in "%1" need a temperature.</source><translation>Die Geschwindigkeitskonstanten in „%1“ brauchen eine Temperatur.</translation></message>
<message><source>The reactants and the products have no atom in common.</source><translation>Edukte und Produkte haben kein Atom gemeinsam.</translation></message>
<message><source>The reaction cannot be drawn: %1</source><translation>Die Reaktion lässt sich nicht zeichnen: %1</translation></message>
<message><source>The reaction has more than one step; give each step its own row.</source><translation>Die Reaktion hat mehrere Schritte; geben Sie jedem eine eigene Zeile.</translation></message>
<message><source>The reaction has more than the %1 atoms that can be drawn.</source><translation>Die Reaktion hat mehr als die %1 Atome, die sich zeichnen lassen.</translation></message>
<message><source>The reaction has more than the limit of %1 atoms.</source><translation>Die Reaktion überschreitet die Grenze von %1 Atomen.</translation></message>
<message><source>The reaction has no %1.</source><translation>Die Reaktion hat keine %1.</translation></message>
<message><source>The reaction holds a line break or a character that SMILES does not use.</source><translation>Die Reaktion enthält einen Zeilenumbruch oder ein Zeichen, das SMILES nicht kennt.</translation></message>
<message><source>The reaction is cut short, or its molecules are not the ones that it counts.</source><translation>Die Reaktion ist unvollständig, oder ihre Moleküle passen nicht zur angegebenen Anzahl.</translation></message>
<message><source>The reaction is empty.</source><translation>Die Reaktion ist leer.</translation></message>
<message><source>The reactions of the class "%1" (n = %2), counted by: %3.</source><translation>Die Reaktionen der Klasse „%1“ (n = %2), gezählt nach: %3.</translation></message>
<message><source>The record holds no reaction.</source><translation>Der Eintrag enthält keine Reaktion.</translation></message>
<message><source>The resolution in dots per inch</source><translation>Die Auflösung in dpi</translation></message>
<message><source>The row has too few fields: %1 for %2 columns.</source><translation>Die Zeile hat zu wenige Felder: %1 bei %2 Spalten.</translation></message>
<message><source>The row has too many fields: %1 for %2 columns. Put text that holds the separator in quotation marks.</source><translation>Die Zeile hat zu viele Felder: %1 bei %2 Spalten. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen.</translation></message>
<message><source>The rule has no value after its equals sign.</source><translation>Der Regel fehlt ein Wert nach dem Gleichheitszeichen.</translation></message>
<message><source>The same as --measured-at</source><translation>Wie --measured-at</translation></message>
<message><source>The same for each of the largest types. The machines see one-hot atom types and the x axis.</source><translation>Dasselbe für jeden der größten Typen. Die ML-Modelle sehen One-hot-Atomtypen und die x-Achse.</translation></message>
<message><source>The same for the x axis</source><translation>Ebenso für die x-Achse</translation></message>
<message><source>The same for the y axis</source><translation>Ebenso für die y-Achse</translation></message>
<message><source>The same inputs have a barrier of %1 here, but %2.</source><translation>Dieselben Eingangsgrößen haben hier eine Barriere von %1, aber %2.</translation></message>
<message><source>The same reaction has a barrier of %1 here, but %2.</source><translation>Dieselbe Reaktion hat hier eine Barriere von %1, aber %2.</translation></message>
<message><source>The search for an atom map stopped at its limit: a better one may exist.</source><translation>Die Suche nach einer Atomzuordnung endete an ihrem Limit: Es kann eine bessere geben.</translation></message>
<message><source>The seconds that one may take (600)</source><translation>Höchstdauer einer Rechnung in Sekunden (600)</translation></message>
<message><source>The share of held-out barriers within the model's 95% intervals; honest ones hold about 95%</source><translation>Der Anteil zurückgehaltener Barrieren in den 95%-Intervallen des Modells; verlässliche enthalten etwa 95%</translation></message>
<message><source>The share of the barriers that the GPR's intervals hold, in %.</source><translation>Anteil der Barrieren innerhalb der GPR-Intervalle, in %.</translation></message>
<message><source>The share of the barriers' variance that is predicted: 1 is perfect, 0 no better than their mean</source><translation>Der vorhergesagte Anteil der Varianz der Barrieren: 1 ist perfekt, 0 nicht besser als ihr Mittelwert</translation></message>
<message><source>The sheet of FILE</source><translation>Das Tabellenblatt von FILE</translation></message>
<message><source>The sheet of FILE or, after --append, of that file</source><translation>Das Tabellenblatt von FILE oder, nach --append, von jener Datei</translation></message>
<message><source>The sheet of NEW</source><translation>Das Tabellenblatt von NEW</translation></message>
<message><source>The solvent "%1" is not known.</source><translation>Das Lösungsmittel „%1“ ist unbekannt.</translation></message>
<message><source>The solvent varies. Give its column the role Solvent to make its properties inputs.</source><translation>Das Lösungsmittel variiert. Geben Sie seiner Spalte die Rolle Lösungsmittel, damit seine Eigenschaften Eingangsgrößen werden.</translation></message>
<message><source>The split takes the RMSE from %1 to %2.</source><translation>Die Teilung ändert den RMSE von %1 auf %2.</translation></message>
<message><source>The splits and mergers, with the class's held-out RMSE in %1 for that rule. The verdict allows for the search among all candidate rules. Automatic splits are scored together, at the class that they were grown from.</source><translation>Die Teilungen und Zusammenlegungen mit dem Validierungs-RMSE der Klasse in %1 für die jeweilige Regel. Das Urteil berücksichtigt die Suche unter allen möglichen Regeln. Automatische Teilungen werden gemeinsam bei ihrer Ausgangsklasse bewertet.</translation></message>
<message><source>The splits that help, allowing for luck</source><translation>Die Teilungen, die über den Zufall hinaus helfen</translation></message>
<message><source>The spread of barriers, all on one scale. Click a class to open it.</source><translation>Die Streuung der Barrieren auf gemeinsamer Skala. Ein Klick öffnet eine Klasse.</translation></message>
<message><source>The standard deviation of the barriers</source><translation>Die Standardabweichung der Barrieren</translation></message>
<message><source>The structure of %1 cannot be worked out.</source><translation>Die Struktur von %1 lässt sich nicht ermitteln.</translation></message>
<message><source>The structures cannot be read: %1</source><translation>Die Strukturen sind nicht lesbar: %1</translation></message>
<message><source>The substructure fits in too many ways to search; make it more specific.</source><translation>Die Substruktur passt für eine Suche auf zu viele Arten; fassen Sie sie enger.</translation></message>
<message><source>The substructure has more than the limit of %1 characters.</source><translation>Die Substruktur überschreitet die Grenze von %1 Zeichen.</translation></message>
<message><source>The substructure is empty; give a group such as carbonyl, or SMARTS such as C=O.</source><translation>Die Substruktur ist leer; geben Sie eine Gruppe wie carbonyl oder SMARTS wie C=O an.</translation></message>
<message><source>The table has changed. Compute again to take up what was finished.</source><translation>Die Tabelle hat sich geändert. Berechnen Sie erneut, um Fertiges zu übernehmen.</translation></message>
<message><source>The table has no header: its first row must name the columns.</source><translation>Der Tabelle fehlt die Kopfzeile: Die erste Zeile muss die Spalten benennen.</translation></message>
<message><source>The table has not changed.</source><translation>Die Tabelle ist unverändert.</translation></message>
<message><source>The table is past the limit of %L1 cells.</source><translation>Die Tabelle überschreitet die Grenze von %L1 Zellen.</translation></message>
<message><source>The table is past the limit of %L1 columns.</source><translation>Die Tabelle überschreitet die Grenze von %L1 Spalten.</translation></message>
<message><source>The table is past the limit of %L1 rows.</source><translation>Die Tabelle überschreitet die Grenze von %L1 Zeilen.</translation></message>
<message><source>The temperature %1 in "%2" is not above absolute zero.</source><translation>Die Temperatur %1 in „%2“ liegt nicht über dem absoluten Nullpunkt.</translation></message>
<message><source>The test set was chosen by a column that these roles would remove.</source><translation>Der Testsatz wurde nach einer Spalte gewählt, die mit diesen Rollen entfiele.</translation></message>
<message><source>The training rows are too few or too alike to give an interval.</source><translation>Die Trainingszeilen sind für ein Intervall zu wenige oder zu ähnlich.</translation></message>
<message><source>The transition state that was found is of another stereoisomer.</source><translation>Der gefundene Übergangszustand gehört zu einem anderen Stereoisomer.</translation></message>
<message><source>The transition state that was found leads downhill to other bonds.</source><translation>Der gefundene Übergangszustand führt bergab zu anderen Bindungen.</translation></message>
<message><source>The undivided class predicts at least as well.</source><translation>Die ungeteilte Klasse sagt mindestens ebenso gut vorher.</translation></message>
<message><source>The unit of the results (default: the barrier column's)</source><translation>Die Einheit der Ergebnisse (Standard: die der Barrierenspalte)</translation></message>
<message><source>The whole class predicts better than its parts do.</source><translation>Die ganze Klasse sagt besser vorher als ihre Teile.</translation></message>
<message><source>The width in mm</source><translation>Die Breite in mm</translation></message>
<message><source>The work folder</source><translation>Der Arbeitsordner</translation></message>
<message><source>The workbook has a password. Save a copy without one.</source><translation>Die Arbeitsmappe hat ein Kennwort. Speichern Sie eine Kopie ohne Kennwort.</translation></message>
<message><source>The x axis: the reaction energy, any numeric column, or none</source><translation>Die x-Achse: die Reaktionsenergie, eine beliebige Zahlenspalte oder none</translation></message>
<message><source>Their temperature: a column, or a value such as 25C or 298K</source><translation>Ihre Temperatur: eine Spalte oder ein Wert wie 25C oder 298K</translation></message>
<message><source>Then</source><translation>Danach</translation></message>
<message><source>There are no features "%1". The choices are %2.</source><translation>Es gibt keine Merkmale „%1“. Zur Wahl stehen %2.</translation></message>
<message><source>There are no rows to train on.</source><translation>Es gibt keine Zeilen zum Trainieren.</translation></message>
<message><source>There are too few different reactions to hold any out.</source><translation>Es gibt zu wenige verschiedene Reaktionen, um welche zurückzuhalten.</translation></message>
<message><source>There are too few different reactions to lock away that share of them.</source><translation>Es gibt zu wenige verschiedene Reaktionen, um diesen Anteil zu sperren.</translation></message>
<message><source>There are too few reactions for this analysis: %1.</source><translation>Zu wenige Reaktionen für diese Analyse: %1.</translation></message>
<message><source>There is no analysis "%1". See --help.</source><translation>Es gibt keine Analyse „%1“. Siehe --help.</translation></message>
<message><source>There is no column "%1". The columns are %2.</source><translation>Es gibt keine Spalte „%1“. Die Spalten sind %2.</translation></message>
<message><source>There is no dataset "%1". "barrierlab datasets" lists them.</source><translation>Es gibt keinen Datensatz „%1“. „barrierlab datasets“ listet alle auf.</translation></message>
<message><source>There is no encoding "%1". Usual ones are windows-1252, UTF-16LE and GBK.</source><translation>Es gibt keine Kodierung „%1“. Üblich sind windows-1252, UTF-16LE und GBK.</translation></message>
<message><source>There is no fold "%1". The folds are %2.</source><translation>Es gibt keinen Fold „%1“. Die Folds sind %2.</translation></message>
<message><source>There is no kind of plot "%1". The kinds are %2.</source><translation>Es gibt keine Diagrammart „%1“. Die Arten sind %2.</translation></message>
<message><source>There is no model "%1".</source><translation>Es gibt kein Modell „%1“.</translation></message>
<message><source>There is no model "%1". The models are %2.</source><translation>Es gibt kein Modell „%1“. Die Modelle sind %2.</translation></message>
<message><source>There is no preset "%1". See --help.</source><translation>Es gibt keine Vorlage „%1“. Siehe --help.</translation></message>
<message><source>There is no sheet "%1". Tables are on %2.</source><translation>Es gibt kein Blatt „%1“. Tabellen stehen auf %2.</translation></message>
<message><source>There is no window because there is no display (DISPLAY and WAYLAND_DISPLAY are not set).</source><translation>Ohne Display gibt es kein Fenster (DISPLAY und WAYLAND_DISPLAY sind nicht gesetzt).</translation></message>
<message><source>There is not enough memory for this.</source><translation>Dafür reicht der Arbeitsspeicher nicht.</translation></message>
<message><source>There is not enough memory to read it.</source><translation>Der Arbeitsspeicher reicht zum Lesen nicht aus.</translation></message>
<message><source>There is nothing to paste. Copy cells, with their header, in a spreadsheet.</source><translation>Nichts zum Einfügen. Kopieren Sie Zellen samt Kopfzeile in einer Tabellenkalkulation.</translation></message>
<message><source>There is nothing to plot.</source><translation>Es gibt nichts darzustellen.</translation></message>
<message><source>These are not the row's products. Only the atom map can be corrected.</source><translation>Das sind nicht die Produkte der Zeile. Nur die Atomzuordnung lässt sich korrigieren.</translation></message>
<message><source>These are not the row's reactants. Only the atom map can be corrected.</source><translation>Das sind nicht die Edukte der Zeile. Nur die Atomzuordnung lässt sich korrigieren.</translation></message>
<message><source>These components hold %1% of the features' variance.</source><translation>Diese Komponenten erfassen %1% der Varianz der Merkmale.</translation></message>
<message><source>These features need structures, and the table has no reaction SMILES.</source><translation>Diese Merkmale brauchen Strukturen, doch die Tabelle hat keine Reaktions-SMILES.</translation></message>
<message><source>These reactions break and form the same bonds, but the bonds join up, or change order, in different ways.</source><translation>Diese Reaktionen brechen und bilden dieselben Bindungen, doch diese sind anders verknüpft oder ändern ihre Ordnung anders.</translation></message>
<message><source>These rows were picked before the table was reloaded. Pick them again.</source><translation>Diese Zeilen wurden vor dem Neuladen der Tabelle gewählt. Wählen Sie sie erneut.</translation></message>
<message><source>These together</source><translation>Diese zusammen</translation></message>
<message><source>Thiol</source><translation>Thiol</translation></message>
<message><source>This class</source><translation>Diese Klasse</translation></message>
<message><source>This class is not split. Give a rule, such as ring-opened&lt;=4.</source><translation>Diese Klasse ist nicht geteilt. Geben Sie eine Regel an, etwa ring-opened&lt;=4.</translation></message>
<message><source>This is no reaction SMILES: it needs the form reactants&gt;&gt;products.</source><translation>Das ist kein Reaktions-SMILES: Es braucht die Form Edukte&gt;&gt;Produkte.</translation></message>
<message><source>This is not a workbook of Excel 97 or later. Save it as xlsx or CSV.</source><translation>Dies ist keine Arbeitsmappe aus Excel 97 oder neuer. Speichern Sie sie als xlsx oder CSV.</translation></message>
<message><source>This leaves out what is not known before the barrier is. Name input columns with --descriptors.</source><translation>Was nicht vor der Barriere bekannt ist, bleibt außen vor. Geben Sie Eingangsgrößen mit --descriptors an.</translation></message>
<message><source>This line records what happened; there is no decision to revert.</source><translation>Diese Zeile hält nur einen Vorgang fest; es gibt keine Entscheidung zurückzunehmen.</translation></message>
<message><source>This needs GPR: run it from the bottom line.</source><translation>Dies braucht GPR: Starten Sie sie in der untersten Zeile.</translation></message>
<message><source>This rests on something not known before the barrier is, so it predicts nothing and the dataset's RMSE ignores it.</source><translation>Dies beruht auf etwas, das nicht vor der Barriere bekannt ist; es sagt also nichts vorher, und der RMSE des Datensatzes ignoriert es.</translation></message>
<message><source>This row has no geometry. Data &gt; Import geometries reads XYZ files.</source><translation>Diese Zeile hat keine Geometrie. Daten &gt; Geometrien importieren liest XYZ-Dateien.</translation></message>
<message><source>This row has no reaction to draw.</source><translation>Diese Zeile hat keine darstellbare Reaktion.</translation></message>
<message><source>This rule does not divide the class: all its reactions fall on one side.</source><translation>Diese Regel teilt die Klasse nicht: Alle Reaktionen fallen auf eine Seite.</translation></message>
<message><source>This rule goes by no number, so it has no histogram.</source><translation>Diese Regel beruht auf keiner Zahl und hat daher kein Histogramm.</translation></message>
<message><source>This zip file is not a BarrierLab project, nor an xlsx or ods workbook.</source><translation>Diese ZIP-Datei ist weder ein BarrierLab-Projekt noch eine xlsx- oder ods-Arbeitsmappe.</translation></message>
<message><source>Three coordinates in place of two</source><translation>Drei Koordinaten statt zwei</translation></message>
<message><source>Thresholds</source><translation>Schwellenwerte</translation></message>
<message><source>Time</source><translation>Zeit</translation></message>
<message><source>To</source><translation>Bis</translation></message>
<message><source>To &amp;class:</source><translation>In &amp;Klasse:</translation></message>
<message><source>To review: %1, most urgent first.</source><translation>Zu prüfen: %1, die dringendsten zuerst.</translation></message>
<message><source>To review: %1, most urgent first. Up and Down skip.</source><translation>Zu prüfen: %1, dringendste zuerst. Blättern mit Auf und Ab.</translation></message>
<message><source>Too many rows for an LS-SVM: it is trained on %L1 of them, taken at random.</source><translation>Zu viele Zeilen für eine LS-SVM: Sie wird mit %L1 zufällig gewählten trainiert.</translation></message>
<message><source>Too many rows for an exact fit: GPR and SVM predict each reaction from a region of at most %L1 similar ones.</source><translation>Zu viele Zeilen für einen exakten Fit: GPR und SVM sagen jede Reaktion aus einem Bereich von höchstens %L1 ähnlichen vorher.</translation></message>
<message><source>Top-1 accuracy: %1 of %2 (%3%).</source><translation>Top-1-Trefferquote: %1 von %2 (%3%).</translation></message>
<message><source>Traditional Chinese</source><translation>Chinesisch (traditionell)</translation></message>
<message><source>Training</source><translation>Training</translation></message>
<message><source>Training reactions</source><translation>Trainingsreaktionen</translation></message>
<message><source>Transition state</source><translation>Übergangszustand</translation></message>
<message><source>Transition states of %1 of the %2 selected, aligned on their reacting atoms.</source><translation>Übergangszustände von %1 der %2 ausgewählten, an den reagierenden Atomen ausgerichtet.</translation></message>
<message><source>Transition-state ring</source><translation>Ring im Übergangszustand</translation></message>
<message><source>Trifluoromethyl</source><translation>Trifluormethyl</translation></message>
<message><source>True of %1 of the %2 selected, and of %3 of the %4 others.</source><translation>Trifft auf %1 der %2 ausgewählten und %3 der %4 übrigen zu.</translation></message>
<message><source>True size</source><translation>Originalgröße</translation></message>
<message><source>Try it: under Split, choose "Ring opened" and watch the RMSE fall.</source><translation>Probieren Sie es: Wählen Sie unter Teilen „Geöffneter Ring“, und der RMSE sinkt.</translation></message>
<message><source>Trying many rules finds such a gain in pure noise.</source><translation>Wer viele Regeln ausprobiert, findet solch einen Gewinn auch in reinem Rauschen.</translation></message>
<message><source>Turkish</source><translation>Türkisch</translation></message>
<message><source>Two measures of doubt for each held-out reaction: the distance to a PLS model of two components, and the GPR's standard deviation (%1; features: %2).</source><translation>Zwei Unsicherheitsmaße je zurückgehaltener Reaktion: der Abstand zu einem PLS-Modell mit zwei Komponenten und die Standardabweichung der GPR (%1; Merkmale: %2).</translation></message>
<message><source>Type</source><translation>Typ</translation></message>
<message><source>Type, by size</source><translation>Typ, nach Größe</translation></message>
<message><source>Types by %1</source><translation>Typen nach %1</translation></message>
<message><source>UMAP %1</source><translation>UMAP %1</translation></message>
<message><source>UMAP of five PLS components (n = %1; features: %2).</source><translation>UMAP von fünf PLS-Komponenten (n = %1; Merkmale: %2).</translation></message>
<message><source>Unbalanced: the products gain %1.</source><translation>Nicht ausgeglichen: Die Produkte enthalten zusätzlich %1.</translation></message>
<message><source>Unbalanced: the products lack %1.</source><translation>Nicht ausgeglichen: Den Produkten fehlt %1.</translation></message>
<message><source>Unbalanced: the reactants have a charge of %1, and the products of %2.</source><translation>Nicht ausgeglichen: Die Edukte haben die Ladung %1, die Produkte %2.</translation></message>
<message><source>Undo %1</source><translation>Rückgängig: %1</translation></message>
<message><source>Unicode</source><translation>Unicode</translation></message>
<message><source>Unimolecular gas-phase reactions of H, C, N and O, with barriers and reaction enthalpies.</source><translation>Unimolekulare Gasphasenreaktionen mit H, C, N und O, mit Barrieren und Reaktionsenthalpien.</translation></message>
<message><source>Unit</source><translation>Einheit</translation></message>
<message><source>Unit of %1</source><translation>Einheit von %1</translation></message>
<message><source>Unit of the results</source><translation>Einheit der Ergebnisse</translation></message>
<message><source>Unit slip?</source><translation>Einheit falsch?</translation></message>
<message><source>Unsaved work</source><translation>Ungespeicherte Arbeit</translation></message>
<message><source>Unsaved work would not survive a crash, so save often. %1</source><translation>Ungespeicherte Arbeit ginge bei einem Absturz verloren; speichern Sie daher oft. %1</translation></message>
<message><source>Unseen class: no training row has it.</source><translation>Neue Klasse: Keine Trainingszeile gehört dazu.</translation></message>
<message><source>Unseen element: no training reaction has %1.</source><translation>Neues Element: Keine Trainingsreaktion enthält %1.</translation></message>
<message><source>Unseen type: no training reaction changes these bonds.</source><translation>Neuer Typ: Keine Trainingsreaktion ändert diese Bindungen.</translation></message>
<message><source>Up</source><translation>Auf</translation></message>
<message><source>Use %1 as an input</source><translation>%1 als Eingangsgröße verwenden</translation></message>
<message><source>Use the reaction energy as the &amp;x axis</source><translation>Reaktionsenergie als &amp;x-Achse verwenden</translation></message>
<message><source>Use this map</source><translation>Übernehmen</translation></message>
<message><source>VIF</source><translation>VIF</translation></message>
<message><source>Value</source><translation>Wert</translation></message>
<message><source>Verdict</source><translation>Urteil</translation></message>
<message><source>Waiting for Slurm job %1. It goes on if you interrupt this; the same command then takes it up.</source><translation>Warten auf Slurm-Job %1. Er läuft weiter, wenn Sie hier abbrechen; derselbe Befehl knüpft dann wieder an.</translation></message>
<message><source>Warnings</source><translation>Warnungen</translation></message>
<message><source>Water</source><translation>Wasser</translation></message>
<message><source>Web page (*.html);;PDF document (*.pdf);;Its tables as LaTeX (*.tex)</source><translation>Webseite (*.html);;PDF-Dokument (*.pdf);;Tabellen als LaTeX (*.tex)</translation></message>
<message><source>Western European</source><translation>Westeuropäisch</translation></message>
<message><source>Western European, old Mac</source><translation>Westeuropäisch, alter Mac</translation></message>
<message><source>What %1 sent is not the published %2: its SHA-256 checksum differs. Nothing was kept.</source><translation>Was %1 gesendet hat, ist nicht die veröffentlichte Datei %2: Die SHA-256-Prüfsumme weicht ab. Nichts wurde gespeichert.</translation></message>
<message><source>What does the selection share?</source><translation>Was hat die Auswahl gemein?</translation></message>
<message><source>What is learnt from, besides the x axis</source><translation>Woraus gelernt wird, neben der x-Achse</translation></message>
<message><source>What it holds, if its name does not say: k, log or ln</source><translation>Ihr Inhalt, falls ihr Name ihn nicht nennt: k, log oder ln</translation></message>
<message><source>What k is multiplied by to be in mol/L and seconds</source><translation>Faktor, der k in mol/L und Sekunden umrechnet</translation></message>
<message><source>What the barrier is, if its name does not say: E, H or G (a free energy)</source><translation>Art der Barriere, falls ihr Name sie nicht nennt: E, H oder G (freie Enthalpie)</translation></message>
<message><source>What the data cover: predictions are safest for the barriers, atoms and reactants that are common here.</source><translation>Was die Daten abdecken: Vorhersagen sind für die hier häufigen Barrieren, Atome und Edukte am sichersten.</translation></message>
<message><source>What the machine learns: feature sets, rankings, importance, maps</source><translation>Was die Maschine lernt: Merkmalssätze, Ranglisten, Wichtigkeit, Karten</translation></message>
<message><source>Where "%1" has no value, its baselines predict the mean.</source><translation>Wo „%1“ keinen Wert hat, sagen die zugehörigen Basismodelle den Mittelwert vorher.</translation></message>
<message><source>Where does GPR beat the line?</source><translation>Wo schlägt GPR die Gerade?</translation></message>
<message><source>Where is %1?</source><translation>Wo ist %1?</translation></message>
<message><source>Where is most to be gained?</source><translation>Wo lohnt es am meisten?</translation></message>
<message><source>Which part, from 0</source><translation>Welcher Teil, ab 0</translation></message>
<message><source>Which reactions are held out together</source><translation>Welche Reaktionen gemeinsam zurückgehalten werden</translation></message>
<message><source>Which sheet of %1 should be read?</source><translation>Welches Blatt von %1 soll gelesen werden?</translation></message>
<message><source>Why</source><translation>Warum</translation></message>
<message><source>Wide interval: over half as wide as with no model at all.</source><translation>Breites Intervall: mehr als halb so breit wie ganz ohne Modell.</translation></message>
<message><source>With %1, no row can be held out: all are repeats of one reaction, or belong to one group.</source><translation>Mit „%1“ lässt sich keine Zeile zurückhalten: Alle wiederholen eine Reaktion oder gehören zu einer Gruppe.</translation></message>
<message><source>With GFN2-xTB. The models are then trained on energies of that level too.</source><translation>Mit GFN2-xTB. Die Modelle werden dann ebenfalls mit Energien dieses Niveaus trainiert.</translation></message>
<message><source>With a verified transition state: %1.</source><translation>Mit verifiziertem Übergangszustand: %1.</translation></message>
<message><source>With its 95% interval. If that holds 0, the difference may be chance</source><translation>Mit 95%-Intervall. Enthält es 0, kann der Unterschied Zufall sein</translation></message>
<message><source>With its nested splits: %1.</source><translation>Mit Unterteilungen: %1.</translation></message>
<message><source>With its standard error</source><translation>Mit Standardfehler</translation></message>
<message><source>With no structures, suggestions come from the columns that Data &gt; Columns names as inputs.</source><translation>Ohne Strukturen stammen die Vorschläge aus den Spalten, die unter Daten &gt; Spalten Eingangsgrößen sind.</translation></message>
<message><source>With the excluded</source><translation>Mit ausgeschlossenen</translation></message>
<message><source>Within it (%)</source><translation>Darin (%)</translation></message>
<message><source>Within its 95% interval</source><translation>Im 95%-Intervall</translation></message>
<message><source>Working…</source><translation>Läuft…</translation></message>
<message><source>Writes a file, and keeps the figure in the project</source><translation>Schreibt eine Datei und behält die Abbildung im Projekt</translation></message>
<message><source>Writing the report</source><translation>Bericht wird geschrieben</translation></message>
<message><source>Writing to %1 would replace an input file. Choose another name.</source><translation>Das Schreiben nach %1 würde eine Eingabedatei ersetzen. Wählen Sie einen anderen Namen.</translation></message>
<message><source>Wrong atom map</source><translation>Falsche Atomzuordnung</translation></message>
<message><source>Wrong transition state</source><translation>Falscher Übergangszustand</translation></message>
<message><source>XYZ files (*.xyz)</source><translation>XYZ-Dateien (*.xyz)</translation></message>
<message><source>Your lines are scored on the locked rows as they are now, and those rows then join the others. This happens once, and cannot be undone.</source><translation>Ihre Geraden werden im jetzigen Stand an den gesperrten Zeilen bewertet, die danach zu den übrigen kommen. Das geschieht einmal und lässt sich nicht rückgängig machen.</translation></message>
<message><source>Your splits are left out: Auto-split grew them on all rows, so these folds would flatter them.</source><translation>Ihre Teilungen bleiben außen vor: Die Auto-Teilung hat sie an allen Zeilen bestimmt, diese Folds würden sie also schönen.</translation></message>
<message><source>Zoom</source><translation>Zoom</translation></message>
<message><source>[3+2] cycloadditions</source><translation>[3+2]-Cycloadditionen</translation></message>
<message><source>a class that is not in use</source><translation>eine nicht verwendete Klasse</translation></message>
<message><source>a free energy, ΔG‡</source><translation>eine freie Enthalpie, ΔG‡</translation></message>
<message><source>a number from 1 to %1</source><translation>eine Zahl von 1 bis %1</translation></message>
<message><source>a reacting atom</source><translation>Atom (reagierend)</translation></message>
<message><source>a ring</source><translation>ein Ring</translation></message>
<message><source>a ring of %1 atoms</source><translation>%1-Ring</translation></message>
<message><source>a ring of %1 or more atoms</source><translation>Ring ab %1 Atomen</translation></message>
<message><source>a ring of %1 to %2 atoms</source><translation>%1- bis %2-Ring</translation></message>
<message><source>a ring of at most %1 atoms</source><translation>Ring mit bis zu %1 Atomen</translation></message>
<message><source>acceptors</source><translation>Akzeptoren</translation></message>
<message><source>against</source><translation>gegen</translation></message>
<message><source>alkyl on %1</source><translation>Alkyl an %1</translation></message>
<message><source>all reactions</source><translation>alle Reaktionen</translation></message>
<message><source>always</source><translation>immer</translation></message>
<message><source>an energy, Ea</source><translation>eine Energie, Ea</translation></message>
<message><source>an enthalpy, ΔH‡</source><translation>eine Enthalpie, ΔH‡</translation></message>
<message><source>and %1 more</source><translation>und %1 weitere</translation></message>
<message><source>and %1 more parts</source><translation>und %1 weitere Teile</translation></message>
<message><source>and half-lives from</source><translation>und Halbwertszeiten ab</translation></message>
<message><source>any atom</source><translation>Atom (beliebig)</translation></message>
<message><source>aromatic atoms</source><translation>aromatische Atome</translation></message>
<message><source>aromatic ring through %1</source><translation>aromatischer Ring über %1</translation></message>
<message><source>aryl on %1</source><translation>Aryl an %1</translation></message>
<message><source>as its name says</source><translation>was ihr Name sagt</translation></message>
<message><source>as one class</source><translation>als eine Klasse</translation></message>
<message><source>atom by depth</source><translation>Atom nach Tiefe</translation></message>
<message><source>atom type</source><translation>Atomtyp</translation></message>
<message><source>atoms in 3- or 4-rings</source><translation>Atome in 3- oder 4-Ringen</translation></message>
<message><source>atoms in 3-rings</source><translation>Atome in 3-Ringen</translation></message>
<message><source>atoms in the smallest ring through %1</source><translation>Atome im kleinsten Ring über %1</translation></message>
<message><source>auto</source><translation>auto</translation></message>
<message><source>automatic</source><translation>automatisch</translation></message>
<message><source>best</source><translation>bestes</translation></message>
<message><source>bond changes</source><translation>Bindungsänderungen</translation></message>
<message><source>bonded pair</source><translation>gebundenes Paar</translation></message>
<message><source>bonds between the free ends of %1</source><translation>Bindungen zwischen den freien Enden von %1</translation></message>
<message><source>box</source><translation>Rahmen</translation></message>
<message><source>breaking %1</source><translation>%1 (bricht)</translation></message>
<message><source>breaks %1</source><translation>bricht %1</translation></message>
<message><source>breaks %1; forms %2</source><translation>bricht %1; bildet %2</translation></message>
<message><source>broken</source><translation>gebrochen</translation></message>
<message><source>by bonds</source><translation>nach Bindungen</translation></message>
<message><source>by column %1</source><translation>nach Spalte %1</translation></message>
<message><source>by elements</source><translation>nach Elementen</translation></message>
<message><source>by pattern</source><translation>nach Muster</translation></message>
<message><source>carbonyl next to %1</source><translation>Carbonyl neben %1</translation></message>
<message><source>changing bond</source><translation>geänderte Bindung</translation></message>
<message><source>checking…</source><translation>wird geprüft…</translation></message>
<message><source>chosen</source><translation>gewählt</translation></message>
<message><source>cis or trans</source><translation>cis oder trans</translation></message>
<message><source>cis/trans group</source><translation>cis/trans-Gruppe</translation></message>
<message><source>class</source><translation>Klasse</translation></message>
<message><source>classes</source><translation>Klassen</translation></message>
<message><source>closed path</source><translation>geschlossener Pfad</translation></message>
<message><source>colours such as #0072b2 or navy</source><translation>Farben wie #0072b2 oder navy</translation></message>
<message><source>corrected</source><translation>korrigiert</translation></message>
<message><source>could be luck</source><translation>evtl. Zufall</translation></message>
<message><source>count</source><translation>Anzahl</translation></message>
<message><source>counts of fragments around the reacting atoms</source><translation>Häufigkeiten der Fragmente um die reagierenden Atome</translation></message>
<message><source>dataset (the default), log or model</source><translation>dataset (Standard), log oder model</translation></message>
<message><source>days</source><translation>Tage</translation></message>
<message><source>distance %1</source><translation>Abstand %1</translation></message>
<message><source>double bond at %1</source><translation>Doppelbindung an %1</translation></message>
<message><source>doubly bonded atoms</source><translation>doppelt gebundene Atome</translation></message>
<message><source>dpi</source><translation>dpi</translation></message>
<message><source>element</source><translation>Element</translation></message>
<message><source>elements, bonds (the default), pattern, or a column</source><translation>elements, bonds (Standard), pattern oder eine Spalte</translation></message>
<message><source>excluded</source><translation>ausgeschlossen</translation></message>
<message><source>facing an end</source><translation>gegenüber einem Ende</translation></message>
<message><source>facing atoms</source><translation>Atome gegenüber</translation></message>
<message><source>facing groups</source><translation>Gruppen gegenüber</translation></message>
<message><source>facing, second</source><translation>gegenüber, zweite</translation></message>
<message><source>far heteroatom</source><translation>fernes Heteroatom</translation></message>
<message><source>fewest within one standard error of the best</source><translation>kleinste Zahl innerhalb eines Standardfehlers vom Optimum</translation></message>
<message><source>fitted</source><translation>angepasst</translation></message>
<message><source>flanking atom</source><translation>flankierendes Atom</translation></message>
<message><source>folds by "%1"</source><translation>Folds nach „%1“</translation></message>
<message><source>formed</source><translation>gebildet</translation></message>
<message><source>forming %1</source><translation>%1 (entsteht)</translation></message>
<message><source>forms %1</source><translation>Bildung: %1</translation></message>
<message><source>from</source><translation>von</translation></message>
<message><source>halogen on %1</source><translation>Halogen an %1</translation></message>
<message><source>heavy atom</source><translation>Schweratom</translation></message>
<message><source>heavy atom two bonds from %1</source><translation>Schweratom im Abstand von zwei Bindungen zu %1</translation></message>
<message><source>held-out RMSE</source><translation>Validierungs-RMSE</translation></message>
<message><source>held-out residual</source><translation>Validierungsresiduum</translation></message>
<message><source>heteroatom two bonds from %1</source><translation>Heteroatom im Abstand von zwei Bindungen zu %1</translation></message>
<message><source>in the product</source><translation>im Produkt</translation></message>
<message><source>intercept</source><translation>Achsenabschnitt</translation></message>
<message><source>intrinsic barrier %1</source><translation>intrinsische Barriere %1</translation></message>
<message><source>kept</source><translation>behalten</translation></message>
<message><source>kind of atom</source><translation>Atomart</translation></message>
<message><source>lasso</source><translation>Lasso</translation></message>
<message><source>level at %1</source><translation>konstant bei %1</translation></message>
<message><source>line %1</source><translation>Zeile %1</translation></message>
<message><source>lone-pair donor on %1</source><translation>Elektronenpaardonor an %1</translation></message>
<message><source>luck? %1</source><translation>Zufall? %1</translation></message>
<message><source>mapped by hand</source><translation>von Hand zugeordnet</translation></message>
<message><source>max</source><translation>max</translation></message>
<message><source>mean</source><translation>Mittel</translation></message>
<message><source>mean %1</source><translation>Mittel von %1</translation></message>
<message><source>mean %1 by class (--energy names an x axis)</source><translation>Mittel von %1 je Klasse (--energy legt eine x-Achse fest)</translation></message>
<message><source>merged · </source><translation>zusammengelegt · </translation></message>
<message><source>merger</source><translation>Zusammenlegung</translation></message>
<message><source>min</source><translation>min</translation></message>
<message><source>mm</source><translation>mm</translation></message>
<message><source>moved</source><translation>verschoben</translation></message>
<message><source>n %1 · %2</source><translation>n %1 · %2</translation></message>
<message><source>n %1 · %2 (all: %3)</source><translation>n %1 · %2 (alle: %3)</translation></message>
<message><source>n %1 · RMSE %2</source><translation>n %1 · RMSE %2</translation></message>
<message><source>n %1 · line %2, GPR %3</source><translation>n %1 · Gerade %2, GPR %3</translation></message>
<message><source>near heteroatom</source><translation>nahes Heteroatom</translation></message>
<message><source>negative charge on %1</source><translation>negative Ladung an %1</translation></message>
<message><source>never</source><translation>nie</translation></message>
<message><source>nitrile on %1</source><translation>Nitril an %1</translation></message>
<message><source>nitro on %1</source><translation>Nitro an %1</translation></message>
<message><source>nitrogen on %1</source><translation>Stickstoff an %1</translation></message>
<message><source>no %1</source><translation>ohne %1</translation></message>
<message><source>no bond breaks or forms</source><translation>keine Bindung bricht oder entsteht</translation></message>
<message><source>no credit</source><translation>zählt nicht</translation></message>
<message><source>no credit · </source><translation>zählt nicht · </translation></message>
<message><source>no energy unit</source><translation>keine Energieeinheit</translation></message>
<message><source>no order changes</source><translation>Bindungsordnungen unverändert</translation></message>
<message><source>no reason given</source><translation>ohne Begründung</translation></message>
<message><source>no ring</source><translation>kein Ring</translation></message>
<message><source>no ring of at most %1 atoms</source><translation>kein Ring mit bis zu %1 Atomen</translation></message>
<message><source>none</source><translation>keine</translation></message>
<message><source>none given</source><translation>keine Angabe</translation></message>
<message><source>not %1</source><translation>nicht %1</translation></message>
<message><source>not picked</source><translation>nicht gewählt</translation></message>
<message><source>not stated</source><translation>nicht angegeben</translation></message>
<message><source>nothing (their spread)</source><translation>nichts (ihre Streuung)</translation></message>
<message><source>on main reactant</source><translation>am Hauptedukt</translation></message>
<message><source>on minor reactant</source><translation>am Nebenedukt</translation></message>
<message><source>opens %1</source><translation>Öffnung: %1</translation></message>
<message><source>order changed</source><translation>Ordnung geändert</translation></message>
<message><source>oxygen on %1</source><translation>Sauerstoff an %1</translation></message>
<message><source>picked by eye</source><translation>nach Augenmaß gewählt</translation></message>
<message><source>positive charge on %1</source><translation>positive Ladung an %1</translation></message>
<message><source>predicted %1</source><translation>%1, vorhergesagt</translation></message>
<message><source>predictions clipped to 0–200 kcal/mol</source><translation>Vorhersagen auf 0–200 kcal/mol begrenzt</translation></message>
<message><source>products</source><translation>Produkte</translation></message>
<message><source>pt</source><translation>pt</translation></message>
<message><source>radical or carbene at %1</source><translation>Radikal oder Carben an %1</translation></message>
<message><source>reactants</source><translation>Edukte</translation></message>
<message><source>reacting bond in %1</source><translation>um reagierende Bindung: %1</translation></message>
<message><source>reacting heavy atom</source><translation>Schweratom (reagierend)</translation></message>
<message><source>reaction</source><translation>Reaktion</translation></message>
<message><source>real gain</source><translation>echter Gewinn</translation></message>
<message><source>ring</source><translation>Ring</translation></message>
<message><source>ring at the atom</source><translation>Ring am Atom</translation></message>
<message><source>ring at the bond</source><translation>Ring an der Bindung</translation></message>
<message><source>ring atoms</source><translation>Ringatome</translation></message>
<message><source>ring that holds %1</source><translation>Ring mit %1</translation></message>
<message><source>ring through %1</source><translation>Ring über %1</translation></message>
<message><source>ring, main reactant</source><translation>Ring, Hauptedukt</translation></message>
<message><source>ring, minor reactant</source><translation>Ring, Nebenedukt</translation></message>
<message><source>separate molecules at the free ends of %1</source><translation>getrennte Moleküle an den freien Enden von %1</translation></message>
<message><source>separation</source><translation>Entfernung</translation></message>
<message><source>set %1: rank %2 of %3
%4 likely the major</source><translation>Satz %1: Rang %2 von %3
zu %4 Hauptprodukt</translation></message>
<message><source>slope</source><translation>Steigung</translation></message>
<message><source>slope %1, intercept %2</source><translation>Steigung %1, Achsenabschnitt %2</translation></message>
<message><source>span</source><translation>Spanne</translation></message>
<message><source>spectator hydrogen on %1</source><translation>unbeteiligtes H an %1</translation></message>
<message><source>strain released</source><translation>abgebaute Spannung</translation></message>
<message><source>substituent on %1</source><translation>Substituent an %1</translation></message>
<message><source>substituents</source><translation>Substituenten</translation></message>
<message><source>sulfur on %1</source><translation>Schwefel an %1</translation></message>
<message><source>surroundings %1</source><translation>Umgebung %1</translation></message>
<message><source>tert-Butyl</source><translation>tert-Butyl</translation></message>
<message><source>the %1</source><translation>%1</translation></message>
<message><source>the input columns</source><translation>die Eingangsspalten</translation></message>
<message><source>the reaction changed</source><translation>die Reaktion wurde geändert</translation></message>
<message><source>the rest</source><translation>der Rest</translation></message>
<message><source>there is no room for it</source><translation>der Speicherplatz reicht nicht</translation></message>
<message><source>to</source><translation>bis</translation></message>
<message><source>transition state through %1</source><translation>Übergangszustand: %1</translation></message>
<message><source>triple bond at %1</source><translation>Dreifachbindung an %1</translation></message>
<message><source>triply bonded atoms</source><translation>dreifach gebundene Atome</translation></message>
<message><source>unseen reactants</source><translation>neue Edukte</translation></message>
<message><source>unseen scaffolds</source><translation>neue Gerüste</translation></message>
<message><source>unseen types</source><translation>neue Typen</translation></message>
<message><source>unsplit</source><translation>ungeteilt</translation></message>
<message><source>unsplit:  </source><translation>ungeteilt:  </translation></message>
<message><source>use</source><translation>nutzen</translation></message>
<message><source>valence</source><translation>Valenz</translation></message>
<message><source>view</source><translation>Ansicht</translation></message>
<message><source>whole class</source><translation>ganze Klasse</translation></message>
<message><source>with %1</source><translation>mit %1</translation></message>
<message><source>with a note</source><translation>mit Notiz</translation></message>
<message><source>with excluded</source><translation>mit Ausgeschl.</translation></message>
<message><source>without %1</source><translation>ohne %1</translation></message>
<message><source>worse</source><translation>schlechter</translation></message>
<message><source>x axis</source><translation>x-Achse</translation></message>
<message><source>x axis: %1</source><translation>x-Achse: %1</translation></message>
<message><source>x range</source><translation>x-Bereich</translation></message>
<message><source>x title</source><translation>x-Titel</translation></message>
<message><source>y range</source><translation>y-Bereich</translation></message>
<message><source>y title</source><translation>y-Titel</translation></message>
<message><source>years</source><translation>Jahre</translation></message>
<message><source>α,β-Unsaturated carbonyl</source><translation>α,β-Ungesättigtes Carbonyl</translation></message>
<message><source>π acceptor on %1</source><translation>π-Akzeptor an %1</translation></message>
<message><source>π system next to %1</source><translation>π-System neben %1</translation></message>
<message><source>–</source><translation>–</translation></message>
<message><source>“%1” is neither a common group, such as carbonyl, nor valid SMARTS.</source><translation>„%1“ ist weder eine gängige Gruppe wie carbonyl noch gültiges SMARTS.</translation></message>
<message><source>† Rests on what is not known before the barrier is, and does not count in the overall errors.</source><translation>† Beruht auf etwas, das nicht vor der Barriere bekannt ist, und zählt nicht zu den Gesamtfehlern.</translation></message>
<message><source>⚠ Problems (%1)</source><translation>⚠ Probleme (%1)</translation></message>
</context></TS>
