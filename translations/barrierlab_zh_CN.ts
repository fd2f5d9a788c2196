<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated; no native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN"><context><name>BarrierLab</name><message><source>
%1 of the product</source><translation>
占产物的 %1</translation></message>
<message><source>
%1 to %2</source><translation>
%1 至 %2</translation></message>
<message><source>      |  %1:  lines %2</source><translation>      |  %1：  直线 %2</translation></message>
<message><source>  (out of date)</source><translation>  （已过时）</translation></message>
<message><source>  No split helps.</source><translation>  没有有效的拆分。</translation></message>
<message><source> (%1 counting the %2 excluded)</source><translation> （计入已排除的 %2 个则为 %1）</translation></message>
<message><source> and </source><translation> 和 </translation></message>
<message><source> to </source><translation> 至 </translation></message>
<message><source>"%1" (%2 rows, %3 columns)</source><translation>“%1”（%2 行，%3 列）</translation></message>
<message><source>"%1" cannot be appended to "%2", because only one of them states its unit. State the unit in both headers.</source><translation>无法将“%1”追加到“%2”，因为只有其中一列注明了单位。请在两个表头中都注明单位。</translation></message>
<message><source>"%1" cannot be both the forward and the reverse barrier.</source><translation>“%1”不能既是正向能垒又是逆向能垒。</translation></message>
<message><source>"%1" cannot be both the reactants and the products.</source><translation>“%1”不能既是反应物又是产物。</translation></message>
<message><source>"%1" cannot serve as a computed barrier: it holds no numbers, or the barrier itself.</source><translation>“%1”不能用作计算能垒：该列不含数值，或就是能垒本身。</translation></message>
<message><source>"%1" could be in K or in °C.</source><translation>“%1”的单位可能是 K，也可能是 °C。</translation></message>
<message><source>"%1" could be the reaction energy, or another difference of energies.</source><translation>“%1”可能是反应能，也可能是其他能量差。</translation></message>
<message><source>"%1" could hold k, log k or ln k.</source><translation>“%1”可能是 k、log k 或 ln k。</translation></message>
<message><source>"%1" does not hold numbers, so it takes no threshold.</source><translation>“%1”不是数值，不能设阈值。</translation></message>
<message><source>"%1" does not vary in the training rows, so GPR and SVM drop it.</source><translation>“%1”在训练行中没有变化，GPR 和 SVM 将其舍弃。</translation></message>
<message><source>"%1" gives several units for "%2": %3. Convert the rows to one unit.</source><translation>“%1”为“%2”给出了多种单位：%3。请将各行换算为同一单位。</translation></message>
<message><source>"%1" gives the barrier away, so it cannot be an input for predicting it.</source><translation>“%1”会泄露能垒，不能用作预测能垒的输入量。</translation></message>
<message><source>"%1" gives the unit of "%2" as %3, but only in some rows.</source><translation>“%1”给出“%2”的单位为 %3，但仅限部分行。</translation></message>
<message><source>"%1" gives the unit of "%2" as %3.</source><translation>“%1”给出“%2”的单位为 %3。</translation></message>
<message><source>"%1" has no value.</source><translation>“%1”没有值。</translation></message>
<message><source>"%1" in "%2" is ambiguous: its separator could mark decimals or thousands. Write the whole column with decimal points only.</source><translation>“%2”中的“%1”有歧义：其分隔符可能是小数点，也可能是千位分隔符。请整列只用小数点。</translation></message>
<message><source>"%1" in "%2" is not a number.</source><translation>“%2”中的“%1”不是数字。</translation></message>
<message><source>"%1" in %2</source><translation>“%1”（%2）</translation></message>
<message><source>"%1" in the rule is not a number.</source><translation>规则中的“%1”不是数字。</translation></message>
<message><source>"%1" is named like a rate constant, not a barrier.</source><translation>“%1”的名称像速率常数，而非能垒。</translation></message>
<message><source>"%1" is not a clear temperature. Write it as 25C or 298.15K.</source><translation>温度“%1”不明确。请写作 25C 或 298.15K。</translation></message>
<message><source>"%1" is the barrier itself, so it cannot be an input for predicting it.</source><translation>“%1”就是能垒本身，不能用作预测能垒的输入量。</translation></message>
<message><source>"%1" looks like a temperature. Slow reactions are run hot, so it gives the barrier away and flatters the errors.</source><translation>“%1”像是温度。慢反应常在高温下进行，因此它会泄露能垒，使误差显得偏小。</translation></message>
<message><source>"%1" looks like something that is known only with the barrier. If so, it flatters the errors.</source><translation>“%1”像是得到能垒后才能知道的量。若如此，误差会显得偏小。</translation></message>
<message><source>"%1" may not be in mol/L and seconds as it stands.</source><translation>“%1”目前的单位可能不是以 mol/L 和秒计。</translation></message>
<message><source>"%1" may not have the sign of a reaction energy, which is products minus reactants.</source><translation>“%1”的符号可能与反应能（产物减反应物）不一致。</translation></message>
<message><source>"%1" needs a factor above zero that brings it to mol/L and seconds.</source><translation>“%1”需要一个大于零的因子，以换算为 mol/L 和秒。</translation></message>
<message><source>"%1" seems to be in a unit other than kcal/mol, kJ/mol, eV and hartree.</source><translation>“%1”的单位似乎不是 kcal/mol、kJ/mol、eV 或 hartree。</translation></message>
<message><source>"%1" states no unit, and is assumed to be in %2.</source><translation>“%1”未注明单位，假定为 %2。</translation></message>
<message><source>"%1" states no unit, but the title may: "%2".</source><translation>“%1”未注明单位，但标题中可能有：“%2”。</translation></message>
<message><source>"%1" states no unit. Its median, %2, would be an unusual barrier in %3, which is assumed.</source><translation>“%1”未注明单位。按假定的单位 %3，其中位数 %2 作为能垒并不常见。</translation></message>
<message><source>"%1" was converted to %2.</source><translation>“%1”已换算为 %2。</translation></message>
<message><source>"%1": %2</source><translation>“%1”：%2</translation></message>
<message><source>"%1": %2 %3.</source><translation>“%1”：%2 %3。</translation></message>
<message><source>"Computed, corrected" is one straight line from the computed barrier to the given one.</source><translation>“计算值（校正）”用一条直线将计算能垒换算为给定能垒。</translation></message>
<message><source>"EA" could be an activation energy or an electron affinity.</source><translation>“EA”可能是活化能，也可能是电子亲和能。</translation></message>
<message><source>"Linear" is plain least squares, which overfits many features.</source><translation>“线性”是普通最小二乘法，特征多时会过拟合。</translation></message>
<message><source>"Lines" has one fit for each type.</source><translation>“直线”对每个类型各作一次拟合。</translation></message>
<message><source>"Own splits" has one fit for each class, by rules that were chosen with all reactions in view.</source><translation>“自定拆分”对每个类别各作一次拟合，其规则是在看过全部反应后选定的。</translation></message>
<message><source>"Split lines" has lines on classes that are grown automatically within each training fold.</source><translation>“拆分直线”在每个训练折内自动生成类别，再拟合直线。</translation></message>
<message><source>%1
MAE %2</source><translation>%1
MAE %2</translation></message>
<message><source>%1 %2
%3 to %4
half-life %5</source><translation>%1 %2
%3 至 %4
半衰期 %5</translation></message>
<message><source>%1 %2 above</source><translation>偏高 %1 %2</translation></message>
<message><source>%1 %2 below</source><translation>偏低 %1 %2</translation></message>
<message><source>%1 %2 for "%3"</source><translation>“%3”为 %1 %2</translation></message>
<message><source>%1 (%2 classes)</source><translation>%1（%2 个类别）</translation></message>
<message><source>%1 (%2 off scale)</source><translation>%1（%2 个超出范围）</translation></message>
<message><source>%1 (%2 to %3)</source><translation>%1（%2 至 %3）</translation></message>
<message><source>%1 (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1 (arrangement %2)</source><translation>%1（排列 %2）</translation></message>
<message><source>%1 (assumed)</source><translation>%1（假定）</translation></message>
<message><source>%1 (from %2, assumed)</source><translation>%1（由 %2 换算，原单位为假定）</translation></message>
<message><source>%1 (in %2)</source><translation>%1（位于 %2）</translation></message>
<message><source>%1 (n %2, held-out RMSE %3)</source><translation>%1（n %2，留出 RMSE %3）</translation></message>
<message><source>%1 (stated)</source><translation>%1（已注明）</translation></message>
<message><source>%1 Choose one with %2sheet NAME.</source><translation>%1 请用 %2sheet NAME 选择一个。</translation></message>
<message><source>%1 Choose the encoding in which these lines read correctly.</source><translation>%1 请选择能正确显示这些行的编码。</translation></message>
<message><source>%1 Common slope %2.</source><translation>%1 公共斜率 %2。</translation></message>
<message><source>%1 Fit: %2, with a held-out RMSE of %3 %4 (straight lines: %5). %6</source><translation>%1 拟合：%2，留出 RMSE 为 %3 %4（直线：%5）。%6</translation></message>
<message><source>%1 GPR's held-out prediction: %2 of its standard deviations.</source><translation>较 GPR 的留出预测%1：为其标准差的 %2 倍。</translation></message>
<message><source>%1 Save it as "CSV UTF-8", or name its encoding, as in %2encoding windows-1252.</source><translation>%1 请另存为“CSV UTF-8”，或指定其编码，如 %2encoding windows-1252。</translation></message>
<message><source>%1 State kcal/mol, kJ/mol, eV or hartree in its header.</source><translation>%1 请在其表头注明 kcal/mol、kJ/mol、eV 或 hartree。</translation></message>
<message><source>%1 across %2</source><translation>%1，跨 %2</translation></message>
<message><source>%1 against %2</source><translation>%1 对 %2 作图</translation></message>
<message><source>%1 against %2 measured: MAE %3.</source><translation>%1 与 %2 个实测值相比：MAE %3。</translation></message>
<message><source>%1 already has this frame.</source><translation>%1 已有此帧。</translation></message>
<message><source>%1 and %2</source><translation>%1 和 %2</translation></message>
<message><source>%1 at a reacting atom</source><translation>反应原子处的 %1</translation></message>
<message><source>%1 beside %2</source><translation>%1（邻接 %2）</translation></message>
<message><source>%1 cannot become %2: pair two atoms of one element.</source><translation>%1 不能变为 %2：请配对同一元素的两个原子。</translation></message>
<message><source>%1 changed from %2 to %3</source><translation>%1 由 %2 变为 %3</translation></message>
<message><source>%1 corrected from %2 to %3</source><translation>%1 由 %2 更正为 %3</translation></message>
<message><source>%1 corrected from %2 to %3 %4</source><translation>%1 已由 %2 修正为 %3 %4</translation></message>
<message><source>%1 counting the %2 excluded.</source><translation>计入已排除的 %2 个则为 %1。</translation></message>
<message><source>%1 does not apply to the kind "%2".</source><translation>%1 不适用于“%2”这种图。</translation></message>
<message><source>%1 for the class "%2" (n = %3).</source><translation>类别“%2”（n = %3）：%1。</translation></message>
<message><source>%1 for the classes with the highest RMSE (%2 of %3).</source><translation>RMSE 最高的类别（%3 个中的 %2 个）：%1。</translation></message>
<message><source>%1 for the classes with the largest shares of the error (%2 of %3).</source><translation>误差占比最大的类别（%3 个中的 %2 个）：%1。</translation></message>
<message><source>%1 for the largest classes (%2 of %3).</source><translation>最大的类别（%3 个中的 %2 个）：%1。</translation></message>
<message><source>%1 has no reaction to map.</source><translation>%1 没有可映射的反应。</translation></message>
<message><source>%1 has not run yet.</source><translation>%1 尚未运行。</translation></message>
<message><source>%1 has other molecules now, so its corrected map is dropped.</source><translation>%1 的分子已改变，其更正的映射已撤除。</translation></message>
<message><source>%1 holds no geometry of these reactions.</source><translation>%1 不含这些反应的几何结构。</translation></message>
<message><source>%1 in %2</source><translation>在 %2 中为 %1</translation></message>
<message><source>%1 in the products</source><translation>产物中的 %1</translation></message>
<message><source>%1 is "%2" minus "%3".</source><translation>%1 为“%2”减“%3”。</translation></message>
<message><source>%1 is a project, and a table is needed here.</source><translation>%1 是项目，而此处需要表格。</translation></message>
<message><source>%1 is a source table, which is never overwritten. Choose another name.</source><translation>%1 是源表格，不能覆盖。请另选名称。</translation></message>
<message><source>%1 is already in the table. Reload the source to read it again.</source><translation>%1 已在表格中。如需再次读取，请重新加载数据源。</translation></message>
<message><source>%1 is best, with an MAE of %2 %3. Allowing for its having been chosen (bootstrap bias-corrected cross-validation), expect %4 (95% interval %5 to %6).</source><translation>%1 最佳，MAE 为 %2 %3。考虑选择偏差后（自助法偏差校正交叉验证），预期为 %4（95% 区间 %5 至 %6）。</translation></message>
<message><source>%1 is larger than the limit of 1 GiB.</source><translation>%1 超过 1 GiB 的上限。</translation></message>
<message><source>%1 is no guide here.</source><translation>%1 在此没有参考价值。</translation></message>
<message><source>%1 is no longer there, so that decision is dropped.</source><translation>%1 已不存在，相应决定已撤除。</translation></message>
<message><source>%1 may hold absolute energies of single states. A barrier and a reaction energy are differences: subtract the reactants' energy first.</source><translation>%1 可能是单个状态的绝对能量。能垒和反应能都是差值：请先减去反应物的能量。</translation></message>
<message><source>%1 more</source><translation>另有 %1 个</translation></message>
<message><source>%1 must be from %2 to %3.</source><translation>%1须在 %2 到 %3 之间。</translation></message>
<message><source>%1 not given</source><translation>未给出 %1</translation></message>
<message><source>%1 of %2 predicted, in %3 with 95% intervals; %4 with a warning.</source><translation>已预测 %2 个中的 %1 个，单位 %3，附 95% 区间；%4 个有警告。</translation></message>
<message><source>%1 of %2; others: %3</source><translation>%2 个中的 %1 个；其他：%3</translation></message>
<message><source>%1 others</source><translation>其他 %1 个</translation></message>
<message><source>%1 predicts no reaction.</source><translation>%1 未预测任何反应。</translation></message>
<message><source>%1 put back from %2 to %3 %4</source><translation>%1 已由 %2 还原为 %3 %4</translation></message>
<message><source>%1 random folds</source><translation>随机 %1 折</translation></message>
<message><source>%1 rows are used. These are not; correct them in the file and open it again.</source><translation>已使用 %1 行。以下各行未使用；请在文件中更正后重新打开。</translation></message>
<message><source>%1 rows have a repeat, reverse or isomer by stereochemistry or charge in another fold, which can flatter the errors.</source><translation>%1 行在其他折中有重复项、逆反应或仅立体化学或电荷不同的异构体，可能使误差偏低。</translation></message>
<message><source>%1 rows have a repeat, with the same inputs, in another fold, which can flatter the errors.</source><translation>%1 行在其他折中有输入量相同的重复项，可能使误差偏低。</translation></message>
<message><source>%1 selected; the first is </source><translation>已选 %1 个；第一个是 </translation></message>
<message><source>%1 sends more than the limit of 64 MiB. Nothing was kept.</source><translation>%1 发送的数据超过 64 MiB 上限。未保留任何内容。</translation></message>
<message><source>%1 takes %2, not "%3".</source><translation>%1 接受 %2，而非“%3”。</translation></message>
<message><source>%1 takes kcal/mol, kJ/mol, eV or hartree, not "%2".</source><translation>%1 接受 kcal/mol、kJ/mol、eV 或 hartree，而非“%2”。</translation></message>
<message><source>%1 tells something: the surest half has an MAE of %2 %3, against %4.</source><translation>%1 有参考价值：最有把握的一半的 MAE 为 %2 %3，而全部为 %4。</translation></message>
<message><source>%1 that becomes %2</source><translation>变为 %2 的 %1</translation></message>
<message><source>%1 that bonds to %2</source><translation>与 %2 成键的 %1</translation></message>
<message><source>%1 that loses %2</source><translation>失去 %2 的 %1</translation></message>
<message><source>%1 that trades %2 for %3</source><translation>以 %3 替换 %2 的 %1</translation></message>
<message><source>%1 the line through the rest of its class: studentised residual %2.</source><translation>较同类别其余反应的直线%1：学生化残差 %2。</translation></message>
<message><source>%1 to %2</source><translation>%1 至 %2</translation></message>
<message><source>%1 × %2 mm. Click a point to pin its reaction. Drag a legend or a pin; a double click puts it back.</source><translation>%1 × %2 mm。单击点可钉上其反应。图例和钉上的反应可拖动，双击复位。</translation></message>
<message><source>%1 → %2 classes; held-out RMSE %3 → %4</source><translation>%1 → %2 个类别；留出 RMSE %3 → %4</translation></message>
<message><source>%1%</source><translation>%1%</translation></message>
<message><source>%1% of the held-out squared error of all reactions.</source><translation>占全部反应留出误差平方和的 %1%。</translation></message>
<message><source>%1, %2: fold %3 of %4 done, MAE so far %5</source><translation>%1，%2：已完成第 %3 折（共 %4 折），当前 MAE %5</translation></message>
<message><source>%1, following Kammeraad et al. %2.</source><translation>参照 Kammeraad 等 %2 的方法，%1。</translation></message>
<message><source>%1, one column</source><translation>%1，单栏</translation></message>
<message><source>%1, or not</source><translation>是否为 %1</translation></message>
<message><source>%1, relative to "%2".</source><translation>%1（相对于“%2”）。</translation></message>
<message><source>%1, split by %2: %3 -&gt; %4 for this rule (%5)</source><translation>%1，按 %2 拆分：此规则下 %3 -&gt; %4（%5）</translation></message>
<message><source>%1, two columns</source><translation>%1，双栏</translation></message>
<message><source>%1, with its spread,</source><translation>%1 及其离散程度</translation></message>
<message><source>%1. Repeat it for several plots; what follows each belongs to it</source><translation>%1。重复指定可绘制多幅图；其后的选项属于该图</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: %2 of %3 rows used; %4, in %5.</source><translation>%1：使用了 %3 行中的 %2 行；%4，单位 %5。</translation></message>
<message><source>%1: %2 or more</source><translation>%1：%2 及以上</translation></message>
<message><source>%1: %2 to %3</source><translation>%1：%2 至 %3</translation></message>
<message><source>%1: %2, %3 reactions
  %4
  %5</source><translation>%1：%2，%3 个反应
  %4
  %5</translation></message>
<message><source>%1: %2. The decision still stands.</source><translation>%1：%2。该决定仍然有效。</translation></message>
<message><source>%1: at most %2</source><translation>%1：至多 %2</translation></message>
<message><source>%1: its name does not say reactant, ts or product.</source><translation>%1：名称中未注明 reactant、ts 或 product。</translation></message>
<message><source>%1: little better than the mean.</source><translation>%1：仅略优于均值。</translation></message>
<message><source>%1: still gaining.</source><translation>%1：仍在改善。</translation></message>
<message><source>%1: there is no class "%2". Give its name as fit prints it, or its place as #1, #2, ...</source><translation>%1：没有类别“%2”。请给出 fit 输出的名称，或其序号，如 #1、#2……</translation></message>
<message><source>%1: within 10% of its last error from %2 reactions on.</source><translation>%1：自 %2 个反应起，与最终误差相差不超过 10%。</translation></message>
<message><source>%1; features: %2</source><translation>%1；特征：%2</translation></message>
<message><source>%1; of several, the first fills "predicted"</source><translation>%1；若有多个，第一个填入“predicted”</translation></message>
<message><source>%L1 automatic</source><translation>%L1 个自动生成</translation></message>
<message><source>%L1 completed</source><translation>%L1 个已补全</translation></message>
<message><source>%L1 corrected</source><translation>%L1 个已修正</translation></message>
<message><source>%L1 doubtful</source><translation>%L1 个存疑</translation></message>
<message><source>%L1 kept as given though fewer bond changes would do</source><translation>%L1 个保留原样（尽管键变化可以更少）</translation></message>
<message><source>%L1 of %L2</source><translation>%L1 / %L2</translation></message>
<message><source>%L1 rows are locked away (%2%, seed %3).</source><translation>已锁定 %L1 行（%2%，随机种子 %3）。</translation></message>
<message><source>%L1 rows: %L2 new, %L3 changed, %L4 gone.</source><translation>共 %L1 行：新增 %L2，更改 %L3，删除 %L4。</translation></message>
<message><source>&amp;3D in its own window</source><translation>在独立窗口中显示 3D(&amp;3)</translation></message>
<message><source>&amp;About BarrierLab</source><translation>关于 BarrierLab(&amp;A)</translation></message>
<message><source>&amp;Apply</source><translation>应用(&amp;A)</translation></message>
<message><source>&amp;Auto-split…</source><translation>自动拆分(&amp;A)…</translation></message>
<message><source>&amp;Barriers and transition states (slower)</source><translation>能垒和过渡态（较慢）(&amp;B)</translation></message>
<message><source>&amp;Columns…</source><translation>列(&amp;C)…</translation></message>
<message><source>&amp;Copy</source><translation>复制(&amp;C)</translation></message>
<message><source>&amp;Data</source><translation>数据(&amp;D)</translation></message>
<message><source>&amp;Descriptors at the reacting atoms</source><translation>反应原子的描述符(&amp;D)</translation></message>
<message><source>&amp;Dissolve merger</source><translation>取消合并(&amp;D)</translation></message>
<message><source>&amp;Drop the correction</source><translation>撤除更正(&amp;D)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Export figure…</source><translation>导出插图(&amp;E)…</translation></message>
<message><source>&amp;Export geometries…</source><translation>导出几何结构(&amp;E)…</translation></message>
<message><source>&amp;Export image…</source><translation>导出图像(&amp;E)…</translation></message>
<message><source>&amp;Export report…</source><translation>导出报告(&amp;E)…</translation></message>
<message><source>&amp;Export…</source><translation>导出(&amp;E)…</translation></message>
<message><source>&amp;Factor that puts k in mol/L and seconds</source><translation>将 k 换算为 mol/L 和秒的因子(&amp;F)</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Font</source><translation>字体(&amp;F)</translation></message>
<message><source>&amp;Free energies, at</source><translation>自由能(&amp;F)，温度</translation></message>
<message><source>&amp;Height</source><translation>高度(&amp;H)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Import geometries</source><translation>导入几何结构(&amp;I)</translation></message>
<message><source>&amp;Kind</source><translation>种类(&amp;K)</translation></message>
<message><source>&amp;Language</source><translation>语言(&amp;L)</translation></message>
<message><source>&amp;Lock away a test set…</source><translation>锁定测试集(&amp;L)…</translation></message>
<message><source>&amp;Manual</source><translation>手册(&amp;M)</translation></message>
<message><source>&amp;Merge selected classes</source><translation>合并所选类别(&amp;M)</translation></message>
<message><source>&amp;Name</source><translation>名称(&amp;N)</translation></message>
<message><source>&amp;Note:</source><translation>备注(&amp;N)：</translation></message>
<message><source>&amp;Open…</source><translation>打开(&amp;O)…</translation></message>
<message><source>&amp;Paste as a new table</source><translation>粘贴为新表(&amp;P)</translation></message>
<message><source>&amp;Predict</source><translation>预测(&amp;P)</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Reactions</source><translation>反应(&amp;R)</translation></message>
<message><source>&amp;Reason:</source><translation>原因(&amp;R)：</translation></message>
<message><source>&amp;Reset the layout</source><translation>重置布局(&amp;R)</translation></message>
<message><source>&amp;Reset view</source><translation>重置视图(&amp;R)</translation></message>
<message><source>&amp;Restore selected</source><translation>恢复所选(&amp;R)</translation></message>
<message><source>&amp;Reveal the test set…</source><translation>揭示测试集(&amp;R)…</translation></message>
<message><source>&amp;Save project</source><translation>保存项目(&amp;S)</translation></message>
<message><source>&amp;Share:</source><translation>比例(&amp;S)：</translation></message>
<message><source>&amp;Size</source><translation>尺寸(&amp;S)</translation></message>
<message><source>&amp;Solvent</source><translation>溶剂(&amp;S)</translation></message>
<message><source>&amp;Temperature of all rows</source><translation>所有行的温度(&amp;T)</translation></message>
<message><source>&amp;Theme</source><translation>主题(&amp;T)</translation></message>
<message><source>&amp;Title</source><translation>标题(&amp;T)</translation></message>
<message><source>&amp;Tutorial</source><translation>教程(&amp;T)</translation></message>
<message><source>&amp;Unit</source><translation>单位(&amp;U)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>&amp;Width</source><translation>宽度(&amp;W)</translation></message>
<message><source>&amp;by</source><translation>依据(&amp;B)</translation></message>
<message><source>&amp;up to</source><translation>上限(&amp;U)</translation></message>
<message><source>(empty)</source><translation>（空）</translation></message>
<message><source>* Under five reactions: what is given is a prediction that leans on a coarser class.</source><translation>* 少于五个反应：所列为借助上级类别作出的预测。</translation></message>
<message><source>, %L1 locked away</source><translation>，%L1 个已锁定</translation></message>
<message><source>, against %1</source><translation>，以 %1 为横轴</translation></message>
<message><source>, and </source><translation>，且 </translation></message>
<message><source>, as class means</source><translation>，按类别均值</translation></message>
<message><source>--all exports the saved figures with the plots and folds that they have.</source><translation>--all 按已保存插图原有的图和折导出。</translation></message>
<message><source>--auto splits all classes, so it does not go with --class.</source><translation>--auto 会拆分所有类别，不能与 --class 同用。</translation></message>
<message><source>--compute works out missing reaction energies with GFN2-xTB.</source><translation>--compute 可用 GFN2-xTB 算出缺失的反应能。</translation></message>
<message><source>--concentration must be above zero.</source><translation>--concentration 须大于零。</translation></message>
<message><source>--pin: %1 is not in the class that is plotted.</source><translation>--pin：%1 不在所绘类别中。</translation></message>
<message><source>--pin: there is no reaction "%1". Give its id, or its line as "line 12".</source><translation>--pin：没有反应“%1”。请给出其 ID，或其行号，如 "line 12"。</translation></message>
<message><source>--quantity takes E, H or G.</source><translation>--quantity 接受 E、H 或 G。</translation></message>
<message><source>--rate-scale takes k, log or ln.</source><translation>--rate-scale 接受 k、log 或 ln。</translation></message>
<message><source>--reload needs a saved project as FILE.</source><translation>--reload 要求 FILE 为已保存的项目。</translation></message>
<message><source>--review lists those that deserve a look.</source><translation>--review 可列出值得查看的反应。</translation></message>
<message><source>--row: there is no reaction "%1".</source><translation>--row：没有反应“%1”。</translation></message>
<message><source>--split "%1" divides no class.</source><translation>--split "%1" 未拆分任何类别。</translation></message>
<message><source>--temperature is in K: %1 K is %2 °C.</source><translation>--temperature 的单位是 K：%1 K 即 %2 °C。</translation></message>
<message><source>--temperature takes a value above absolute zero, such as 298.15, 298.15K or 25C.</source><translation>--temperature 须高于绝对零度，如 298.15、298.15K 或 25C。</translation></message>
<message><source>--timeout must be above 0 and at most %1, and --jobs at most %2.</source><translation>--timeout 须大于 0 且不超过 %1，--jobs 不得超过 %2。</translation></message>
<message><source>--types takes elements, bonds, pattern or a column's name, not "%1".</source><translation>--types 接受 elements、bonds、pattern 或列名，而非“%1”。</translation></message>
<message><source>--what takes dataset, log or model.</source><translation>--what 接受 dataset、log 或 model。</translation></message>
<message><source>1,3-relation of the free ends of %1</source><translation>%1 的自由端呈 1,3-关系</translation></message>
<message><source>2 neighbours</source><translation>2 近邻</translation></message>
<message><source>25 °C or 298 K</source><translation>25 °C 或 298 K</translation></message>
<message><source>3- or 4-ring atom next to %1</source><translation>%1 邻位的三元或四元环原子</translation></message>
<message><source>3- or 4-ring that holds %1</source><translation>包含 %1 的三元或四元环</translation></message>
<message><source>3- or 4-ring through %1</source><translation>经过 %1 的三元或四元环</translation></message>
<message><source>3-ring through %1</source><translation>经过 %1 的三元环</translation></message>
<message><source>3D</source><translation>3D</translation></message>
<message><source>3D view</source><translation>3D 视图</translation></message>
<message><source>95% bands:</source><translation>95% 区间带：</translation></message>
<message><source>95% confidence band</source><translation>95% 置信带</translation></message>
<message><source>95% intervals</source><translation>95% 区间</translation></message>
<message><source>95% prediction band</source><translation>95% 预测带</translation></message>
<message><source>&lt;- applied</source><translation>&lt;- 已应用</translation></message>
<message><source>=O on %1</source><translation>%1 上的 =O</translation></message>
<message><source>A column of barriers from a cheaper method, to compare raw and corrected</source><translation>由低成本方法得到的能垒列，用于比较校正前后的结果</translation></message>
<message><source>A correction must be a number.</source><translation>更正值必须是数字。</translation></message>
<message><source>A curve that still falls at its right end would gain from more data; a level one needs better features.</source><translation>曲线右端仍在下降，说明增加数据有益；已趋平则需要更好的特征。</translation></message>
<message><source>A dashed coloured line has under five reactions, and leans on that of a coarser class.</source><translation>彩色虚线所含反应少于五个，参考了上级类别的直线。</translation></message>
<message><source>A dashed grey line is that of the unsplit class.</source><translation>灰色虚线为未拆分类别的直线。</translation></message>
<message><source>A figure can hold at most %1 plots.</source><translation>一张插图最多可含 %1 幅图。</translation></message>
<message><source>A figure cannot be drawn.</source><translation>有一幅插图无法绘制。</translation></message>
<message><source>A figure for a paper, as PDF, SVG, PNG or TIFF</source><translation>论文用插图，格式为 PDF、SVG、PNG 或 TIFF</translation></message>
<message><source>A later step has changed this decision.</source><translation>后续步骤已更改此决定。</translation></message>
<message><source>A later version of a project's table, to carry its decisions over to</source><translation>项目数据表的新版本，已有决定将沿用到其上</translation></message>
<message><source>A line against "%1" was fitted by least squares to each class of five or more reactions.</source><translation>对含五个及以上反应的每个类别，用最小二乘法拟合关于“%1”的直线。</translation></message>
<message><source>A locked row</source><translation>锁定的行</translation></message>
<message><source>A measure of doubt is useful if its curve rises from left to right, and intervals are honest if they follow the diagonal.</source><translation>曲线从左到右上升，说明该不确定性度量有用；区间贴合对角线，说明区间可信。</translation></message>
<message><source>A mixture of solvents over several columns needs a column of amounts for each.</source><translation>混合溶剂分列给出时，每种溶剂都须有一列用量。</translation></message>
<message><source>A number of random folds (10), a column, reactant, type or scaffold</source><translation>随机折数（10）、某一列、reactant、type 或 scaffold</translation></message>
<message><source>A part for each</source><translation>各成一个子类</translation></message>
<message><source>A project has one test set: a second would hold rows that have been seen.</source><translation>每个项目只能有一个测试集：第二个会包含已看过的行。</translation></message>
<message><source>A quotation mark is never closed.</source><translation>有引号未闭合。</translation></message>
<message><source>A report for the supporting information, as HTML or PDF</source><translation>用于支持信息的报告，格式为 HTML 或 PDF</translation></message>
<message><source>A rule on strain needs a threshold, such as strain&gt;10.</source><translation>strain 规则需要阈值，如 strain&gt;10。</translation></message>
<message><source>A rule starts with ring-opened, ring-formed, reacting-ring, ts-ring, strain, pattern, has:, at: or a column's name. %1</source><translation>规则须以 ring-opened、ring-formed、reacting-ring、ts-ring、strain、pattern、has:、at: 或列名开头。%1</translation></message>
<message><source>A saved figure; or with --kind, the name that --save keeps it under</source><translation>已保存的插图；与 --kind 同用时，为 --save 保存所用的名称</translation></message>
<message><source>A smaller class took the fit of the next coarser one, shifted by n/(n + 1) of its mean residual. The errors of these fits are leave-one-out.</source><translation>更小的类别沿用上一级类别的拟合，并按自身平均残差的 n/(n + 1) 平移。这些拟合的误差由留一法求得。</translation></message>
<message><source>A substructure describes one side of a reaction, so it cannot hold “&gt;&gt;”.</source><translation>子结构只描述反应的一侧，不能包含“&gt;&gt;”。</translation></message>
<message><source>A table of reactions, or a saved project</source><translation>反应数据表或已保存的项目</translation></message>
<message><source>A table of reactions, which needs no barriers, or a saved project</source><translation>反应数据表（无需能垒）或已保存的项目</translation></message>
<message><source>A table of the reactions to predict</source><translation>待预测反应的数据表</translation></message>
<message><source>A table whose rows follow those of FILE; may be repeated</source><translation>其各行接在 FILE 之后的数据表；可重复指定</translation></message>
<message><source>A temperature, scale or factor is for rate constants. Name their column with --rate.</source><translation>温度、标度和系数用于速率常数。请用 --rate 指定其所在列。</translation></message>
<message><source>ARD</source><translation>ARD</translation></message>
<message><source>ARD is Bayesian linear regression with automatic relevance determination.</source><translation>ARD 是带自动相关性确定的贝叶斯线性回归。</translation></message>
<message><source>ARD, 2nd order</source><translation>ARD（二阶）</translation></message>
<message><source>About BarrierLab</source><translation>关于 BarrierLab</translation></message>
<message><source>Absolute error</source><translation>绝对误差</translation></message>
<message><source>Acetal or hemiacetal</source><translation>缩醛或半缩醛</translation></message>
<message><source>Action</source><translation>操作</translation></message>
<message><source>Add --save PROJECT to keep these splits.</source><translation>加上 --save PROJECT 可保留这些拆分。</translation></message>
<message><source>Add a plot</source><translation>添加图</translation></message>
<message><source>Add thermal corrections at this temperature, such as 298.15 or 25C</source><translation>加入此温度下的热校正，如 298.15 或 25C</translation></message>
<message><source>Add to report</source><translation>添加到报告</translation></message>
<message><source>After</source><translation>之后</translation></message>
<message><source>After %1.</source><translation>参照 %1。</translation></message>
<message><source>Against all other reactions:</source><translation>与其他所有反应相比：</translation></message>
<message><source>Against the rest of the class. Click to split.</source><translation>与类别中其余反应相比。单击以拆分。</translation></message>
<message><source>Alcohol</source><translation>醇</translation></message>
<message><source>Aldehyde</source><translation>醛</translation></message>
<message><source>Alkene</source><translation>烯烃</translation></message>
<message><source>Alkyne</source><translation>炔烃</translation></message>
<message><source>All</source><translation>全部</translation></message>
<message><source>All %L1</source><translation>全部 %L1 个</translation></message>
<message><source>All %L1 reactions, held-out RMSE in %2:    class means %3</source><translation>全部 %L1 个反应，留出 RMSE（%2）：    类别均值 %3</translation></message>
<message><source>All %L1 reactions, held-out RMSE in %2:    lines %3</source><translation>全部 %L1 个反应，留出 RMSE（%2）：    直线 %3</translation></message>
<message><source>All classes</source><translation>所有类别</translation></message>
<message><source>All files (*)</source><translation>所有文件 (*)</translation></message>
<message><source>All models were compared on the same folds (%1; seed %2).</source><translation>所有模型均在相同的折上比较（%1；随机种子 %2）。</translation></message>
<message><source>All reactions were taken as one type</source><translation>所有反应视为同一类型</translation></message>
<message><source>All reactions: %1</source><translation>全部反应：%1</translation></message>
<message><source>Allene</source><translation>联烯</translation></message>
<message><source>Allowing for its having been chosen on these folds, the best model's MAE is %1.</source><translation>计入在这些折上择优带来的偏差后，最佳模型的 MAE 为 %1。</translation></message>
<message><source>Already in the training data, and so not scored: %1.</source><translation>已在训练数据中，故不计入评估：%1。</translation></message>
<message><source>Also</source><translation>另计算</translation></message>
<message><source>Also write OUT-data.csv and OUT-caption.txt</source><translation>同时写出 OUT-data.csv 和 OUT-caption.txt</translation></message>
<message><source>Also write its &amp;data and caption</source><translation>同时写出数据和图注(&amp;D)</translation></message>
<message><source>Also write the geometries to this file</source><translation>同时将几何结构写入此文件</translation></message>
<message><source>Alteration</source><translation>改动</translation></message>
<message><source>Amide</source><translation>酰胺</translation></message>
<message><source>Amine</source><translation>胺</translation></message>
<message><source>An Evans-Polanyi line %1 was fitted by least squares to each class of five or more reactions.</source><translation>对含五个及以上反应的每个类别，用最小二乘法拟合 Evans-Polanyi 直线 %1。</translation></message>
<message><source>An XYZ file, or a folder with one for each reaction, to keep in the project</source><translation>要存入项目的 XYZ 文件，或每个反应各有一个该文件的文件夹</translation></message>
<message><source>An axis cannot run from %1 to %2.</source><translation>坐标轴范围不能是 %1 至 %2。</translation></message>
<message><source>An implicit solvent, or the column that names each row's</source><translation>隐式溶剂，或给出各行溶剂的列</translation></message>
<message><source>An option for sbatch, as --sbatch=--time=2:00:00; may be repeated</source><translation>传给 sbatch 的选项，如 --sbatch=--time=2:00:00；可重复指定</translation></message>
<message><source>An overlay needs transition states of one type.</source><translation>叠合需要同一类型的过渡态。</translation></message>
<message><source>Another language takes effect at the next start.</source><translation>语言更改将在下次启动时生效。</translation></message>
<message><source>Appe&amp;nd…</source><translation>追加(&amp;N)…</translation></message>
<message><source>Append</source><translation>追加</translation></message>
<message><source>Appended</source><translation>已追加</translation></message>
<message><source>Appending</source><translation>正在追加</translation></message>
<message><source>Applicability</source><translation>适用性</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Applying this rule removes the splits and mergers of the present parts. Undo brings them back.</source><translation>应用此规则将移除现有子类的拆分与合并。撤销即可恢复。</translation></message>
<message><source>Aromatic ring</source><translation>芳环</translation></message>
<message><source>As &amp;CSV…</source><translation>CSV 格式(&amp;C)…</translation></message>
<message><source>As &amp;JSON…</source><translation>JSON 格式(&amp;J)…</translation></message>
<message><source>As in the column "%1"</source><translation>按“%1”列</translation></message>
<message><source>As in the table</source><translation>与表格一致</translation></message>
<message><source>As the system</source><translation>跟随系统</translation></message>
<message><source>Ask next time</source><translation>下次再问</translation></message>
<message><source>At a reacting atom</source><translation>在反应原子上</translation></message>
<message><source>At most %1 reactions can be pinned to one plot.</source><translation>一幅图最多可标注 %1 个反应。</translation></message>
<message><source>Atom %1 has more bonds than its valence allows.</source><translation>原子 %1 的成键数超出其化合价。</translation></message>
<message><source>Atom map</source><translation>原子映射</translation></message>
<message><source>Atom map completed automatically.</source><translation>原子映射已自动补全。</translation></message>
<message><source>Atom map corrected by hand.</source><translation>原子映射已手动修正。</translation></message>
<message><source>Atom map corrected: %1</source><translation>已修正原子映射：%1</translation></message>
<message><source>Atom map of %1</source><translation>%1 的原子映射</translation></message>
<message><source>Atom map put back: %1</source><translation>已还原原子映射：%1</translation></message>
<message><source>Atom map?</source><translation>原子映射？</translation></message>
<message><source>Atom maps that were not given were found by minimising the number of bonds broken and formed.</source><translation>未给出的原子映射通过最小化断键和成键总数求得。</translation></message>
<message><source>Atom maps: %1.</source><translation>原子映射：%1。</translation></message>
<message><source>Atom map…</source><translation>原子映射…</translation></message>
<message><source>Auto-split</source><translation>自动拆分</translation></message>
<message><source>Auto-split curve</source><translation>自动拆分曲线</translation></message>
<message><source>Auto-split grew your splits on all rows, so a learning curve would flatter them.</source><translation>自动拆分是用所有行生成的，因此学习曲线会高估其效果。</translation></message>
<message><source>Auto-split…</source><translation>自动拆分…</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Average-linkage clustering by Spearman's ρ, cut at |ρ| = 0.7: %1 features in %2 clusters, of which the most important are shown.</source><translation>基于 Spearman ρ 的平均连接聚类，在 |ρ| = 0.7 处截断：%1 个特征分为 %2 簇，图中显示最重要的几簇。</translation></message>
<message><source>Axis (x)</source><translation>坐标轴（x）</translation></message>
<message><source>Azide</source><translation>叠氮化物</translation></message>
<message><source>Barrier</source><translation>能垒</translation></message>
<message><source>Barrier (y)</source><translation>能垒（y）</translation></message>
<message><source>BarrierLab %1
Evans-Polanyi lines and barrier models for tables of reactions.

Free software under the GNU General Public License, version 3.</source><translation>BarrierLab %1
为反应数据表建立 Evans-Polanyi 直线和能垒模型。

自由软件，遵循 GNU 通用公共许可证第 3 版。</translation></message>
<message><source>BarrierLab project (*.%1)</source><translation>BarrierLab 项目 (*.%1)</translation></message>
<message><source>BarrierLab stopped with unsaved work on "%1", last changed %2.</source><translation>BarrierLab 退出时，“%1”有未保存的工作，最后更改于 %2。</translation></message>
<message><source>BarrierLab stopped with unsaved work, which cannot be read. %1</source><translation>BarrierLab 退出时有未保存的工作，但无法读取。%1</translation></message>
<message><source>Barriers</source><translation>能垒</translation></message>
<message><source>Barriers are ΔG‡ by the Eyring equation, from "%1" as %2 at %3.</source><translation>能垒为按 Eyring 方程求得的 ΔG‡，以“%1”为 %2，温度取 %3。</translation></message>
<message><source>Barriers of %1</source><translation>%1 的能垒</translation></message>
<message><source>Barriers of new reactions, with 95% intervals</source><translation>新反应的能垒及 95% 区间</translation></message>
<message><source>Barriers within it (%)</source><translation>落入区间的能垒（%）</translation></message>
<message><source>Bars are 95% intervals, which hold %1% of the barriers.</source><translation>误差棒为 95% 区间，涵盖 %1% 的能垒。</translation></message>
<message><source>Baseline</source><translation>基线</translation></message>
<message><source>Before</source><translation>之前</translation></message>
<message><source>Before any decision</source><translation>作任何决定之前</translation></message>
<message><source>Benzene ring</source><translation>苯环</translation></message>
<message><source>Beside %1, "%2" could be the reactants' energy and not the reaction's.</source><translation>与 %1 并列时，“%2”可能是反应物的能量，而非反应能。</translation></message>
<message><source>Beside an entropy, "%1" could be of activation or of reaction.</source><translation>与熵并列时，“%1”可能是活化量，也可能是反应量。</translation></message>
<message><source>Best possible</source><translation>理论最优</translation></message>
<message><source>Blowers-Masel</source><translation>Blowers-Masel</translation></message>
<message><source>Bond changes: %1 (%2)</source><translation>键变化：%1（%2）</translation></message>
<message><source>Bonds that break are orange, those that form blue, and those that change their order violet.</source><translation>断裂的键为橙色，形成的键为蓝色，键级改变的键为紫色。</translation></message>
<message><source>By</source><translation>作者</translation></message>
<message><source>C&amp;lear numbers</source><translation>清除编号(&amp;L)</translation></message>
<message><source>C=C next to %1</source><translation>%1 邻位的 C=C</translation></message>
<message><source>C=N next to %1</source><translation>%1 邻位的 C=N</translation></message>
<message><source>COLUMN=UNIT, or UNIT for all that state none: kcal/mol, kJ/mol, eV, hartree; K, C</source><translation>COLUMN=UNIT，或用 UNIT 指定所有未注明单位的列：kcal/mol、kJ/mol、eV、hartree；K、C</translation></message>
<message><source>CSV table (*.csv)</source><translation>CSV 表格 (*.csv)</translation></message>
<message><source>Calibration</source><translation>校准</translation></message>
<message><source>Calibration of normal intervals with that deviation; above the diagonal they are too wide.</source><translation>按该标准差所得正态区间的校准；位于对角线上方表示区间过宽。</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Cannot be drawn</source><translation>无法绘制</translation></message>
<message><source>Cannot download %1 from %2: %3.</source><translation>无法从 %2 下载 %1：%3。</translation></message>
<message><source>Cannot export to %1: the name must end in .html, .pdf or .tex.</source><translation>无法导出到 %1：文件名须以 .html、.pdf 或 .tex 结尾。</translation></message>
<message><source>Cannot export to %1: the name must end in .pdf, .svg, .png or .tiff.</source><translation>无法导出到 %1：文件名须以 .pdf、.svg、.png 或 .tiff 结尾。</translation></message>
<message><source>Cannot export to %1: the name must end in .png or .tiff.</source><translation>无法导出到 %1：文件名须以 .png 或 .tiff 结尾。</translation></message>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
<message><source>Cannot start %1: %2</source><translation>无法启动 %1：%2</translation></message>
<message><source>Cannot write %1.</source><translation>无法写入 %1。</translation></message>
<message><source>Cannot write %1: %2.</source><translation>无法写入 %1：%2。</translation></message>
<message><source>Cannot write to standard output.</source><translation>无法写入标准输出。</translation></message>
<message><source>Carbonyl</source><translation>羰基</translation></message>
<message><source>Carboxylic acid</source><translation>羧酸</translation></message>
<message><source>Cause</source><translation>原因</translation></message>
<message><source>Central European</source><translation>中欧</translation></message>
<message><source>Change columns</source><translation>更改列</translation></message>
<message><source>Change x axis</source><translation>更改 x 轴</translation></message>
<message><source>Charge</source><translation>电荷</translation></message>
<message><source>Charge by type</source><translation>按类型的电荷</translation></message>
<message><source>Charges are GFN2-xTB's.</source><translation>电荷为 GFN2-xTB 电荷。</translation></message>
<message><source>Charges are Gasteiger's, until those of every reaction have been computed.</source><translation>在算出所有反应的电荷之前，使用 Gasteiger 电荷。</translation></message>
<message><source>Check each column's role and unit. Use as a model input only what is known before the barrier is: splits on those columns count as predictive, and GPR and SVM use them.</source><translation>请核对各列的角色和单位。只有在得到能垒前已知的量才可用作模型输入量：按这些列所作的拆分视为有预测性，GPR 和 SVM 也会使用这些列。</translation></message>
<message><source>Checking…</source><translation>正在检查…</translation></message>
<message><source>Choose a decision to take back that one alone.</source><translation>选择一项决定即可单独撤回。</translation></message>
<message><source>Choose a map</source><translation>选择映射</translation></message>
<message><source>Choose a rule…</source><translation>选择规则…</translation></message>
<message><source>Choose a sheet</source><translation>选择工作表</translation></message>
<message><source>Choose an encoding</source><translation>选择编码</translation></message>
<message><source>Choose one with %1.</source><translation>请用 %1 选择一个。</translation></message>
<message><source>Choose one with --barrier, or with --rate if it holds rate constants.</source><translation>请用 --barrier 选择一列；若为速率常数，则用 --rate。</translation></message>
<message><source>Choose…</source><translation>选择…</translation></message>
<message><source>Class</source><translation>类别</translation></message>
<message><source>Class and line</source><translation>类别和直线</translation></message>
<message><source>Class before its split</source><translation>拆分前的类别</translation></message>
<message><source>Class lines</source><translation>类别直线</translation></message>
<message><source>Class or family</source><translation>类别或反应族</translation></message>
<message><source>Class with its lines</source><translation>类别及其直线</translation></message>
<message><source>Classes</source><translation>类别</translation></message>
<message><source>Classes, their lines and their held-out errors</source><translation>类别及其直线和留出误差</translation></message>
<message><source>Click a class to open it. The bar is its share of all held-out error.</source><translation>单击类别以打开。条形表示其在全部留出误差中的占比。</translation></message>
<message><source>Click a point or a row to see its entries.</source><translation>单击一个点或一行以查看其数据。</translation></message>
<message><source>Click a point or a row to see its reaction.</source><translation>单击一个点或一行以查看其反应。</translation></message>
<message><source>Click an atom of the reactants, then the same atom in the products. Atoms without a number are paired by fewest bond changes.</source><translation>先单击反应物中的一个原子，再单击产物中的同一原子。无编号的原子按键变化最少的原则配对。</translation></message>
<message><source>Click or drag to select. Scroll to zoom, right-drag to pan, double-click to reset.</source><translation>单击或拖动以选择。滚轮缩放，右键拖动平移，双击复位。</translation></message>
<message><source>Clip</source><translation>限幅</translation></message>
<message><source>Cluster</source><translation>簇</translation></message>
<message><source>Clusters</source><translation>簇</translation></message>
<message><source>Colour</source><translation>颜色</translation></message>
<message><source>Colour of %1</source><translation>%1 的颜色</translation></message>
<message><source>Colours</source><translation>颜色</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Column to filter by</source><translation>筛选所用的列</translation></message>
<message><source>Column: %1</source><translation>列：%1</translation></message>
<message><source>Columns</source><translation>列</translation></message>
<message><source>Columns known before the barrier is, as A,B; A* for all that begin with A</source><translation>得知能垒之前即已知的列，写作 A,B；A* 表示所有以 A 开头的列</translation></message>
<message><source>Columns: %1</source><translation>列：%1</translation></message>
<message><source>Com&amp;pute…</source><translation>计算(&amp;P)…</translation></message>
<message><source>Command line</source><translation>命令行</translation></message>
<message><source>Commonest reactants</source><translation>最常见的反应物</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>Compare parallel, robust, Marcus and Blowers-Masel fits with the lines</source><translation>将平行、稳健、Marcus 和 Blowers-Masel 拟合与直线比较</translation></message>
<message><source>Competition</source><translation>竞争</translation></message>
<message><source>Compute</source><translation>计算</translation></message>
<message><source>Compute energies</source><translation>计算能量</translation></message>
<message><source>Compute the reaction energies, and any computed descriptors, with GFN2-xTB</source><translation>用 GFN2-xTB 计算反应能及所需的计算描述符</translation></message>
<message><source>Compute with GFN2-xTB</source><translation>用 GFN2-xTB 计算</translation></message>
<message><source>Computed activation and reaction free energies of dipolar cycloadditions in water.</source><translation>水中偶极环加成的活化自由能和反应自由能计算值。</translation></message>
<message><source>Computed gas-phase barriers, with no reaction energies.</source><translation>气相能垒计算值，无反应能。</translation></message>
<message><source>Computed with %1.</source><translation>由 %1 计算。</translation></message>
<message><source>Computed, corrected</source><translation>计算值（校正）</translation></message>
<message><source>Computed, raw</source><translation>计算值（原始）</translation></message>
<message><source>Computing</source><translation>正在计算</translation></message>
<message><source>Computing energies</source><translation>正在计算能量</translation></message>
<message><source>Concentration</source><translation>浓度</translation></message>
<message><source>Confidence</source><translation>置信带</translation></message>
<message><source>Conjugated diene</source><translation>共轭二烯</translation></message>
<message><source>Contents</source><translation>目录</translation></message>
<message><source>Convert it, or say that it is in kcal/mol, kJ/mol, eV or hartree with --unit COLUMN=UNIT.</source><translation>请换算，或用 --unit COLUMN=UNIT 指明其单位为 kcal/mol、kJ/mol、eV 或 hartree。</translation></message>
<message><source>Coordinates</source><translation>坐标</translation></message>
<message><source>Copied, as an image and as vectors.</source><translation>已复制为图像和矢量图。</translation></message>
<message><source>Copying</source><translation>正在复制</translation></message>
<message><source>Correct</source><translation>更正</translation></message>
<message><source>Correct %1</source><translation>更正 %1</translation></message>
<message><source>Correct &amp;atom map…</source><translation>更正原子映射(&amp;A)…</translation></message>
<message><source>Correct atom map</source><translation>更正原子映射</translation></message>
<message><source>Correct it, or choose another column with --barrier or --rate.</source><translation>请更正，或用 --barrier 或 --rate 另选一列。</translation></message>
<message><source>Corrected</source><translation>校正后</translation></message>
<message><source>Corrected from %1. %2</source><translation>由 %1 更正而来。%2</translation></message>
<message><source>Corrected winner</source><translation>校正后的最佳模型</translation></message>
<message><source>Corrected: the file has %1 %2</source><translation>已修正：文件中为 %1 %2</translation></message>
<message><source>Counting excluded</source><translation>计入排除项</translation></message>
<message><source>Custom</source><translation>自定义</translation></message>
<message><source>Cyrillic</source><translation>西里尔文</translation></message>
<message><source>C≡C next to %1</source><translation>%1 邻位的 C≡C</translation></message>
<message><source>DModX</source><translation>DModX</translation></message>
<message><source>Dark</source><translation>深色</translation></message>
<message><source>Darker and lighter shading: 95% confidence and prediction bands.</source><translation>深、浅阴影：95% 置信带和预测带。</translation></message>
<message><source>Dataset</source><translation>数据集</translation></message>
<message><source>Decision and reason</source><translation>决定及原因</translation></message>
<message><source>Delete figure</source><translation>删除插图</translation></message>
<message><source>Delete from project</source><translation>从项目中删除</translation></message>
<message><source>Descriptor columns</source><translation>描述符列</translation></message>
<message><source>Different mechanism</source><translation>机理不同</translation></message>
<message><source>Discard</source><translation>放弃</translation></message>
<message><source>Dissolve merger</source><translation>取消合并</translation></message>
<message><source>Distribution of the barriers (n = %1).</source><translation>能垒分布（n = %1）。</translation></message>
<message><source>Divide by pattern</source><translation>按模式划分</translation></message>
<message><source>Do without it with --energy none.</source><translation>可用 --energy none 表示不使用它。</translation></message>
<message><source>Down</source><translation>下移</translation></message>
<message><source>Download and open</source><translation>下载并打开</translation></message>
<message><source>Draft caption</source><translation>图注草稿</translation></message>
<message><source>Drag a box or a lasso around three or more points.</source><translation>拖动矩形框或套索，圈选三个及以上的点。</translation></message>
<message><source>Drawing</source><translation>正在绘制</translation></message>
<message><source>Drawing. Models that have not run yet are fitted first.</source><translation>正在绘制。尚未运行的模型会先拟合。</translation></message>
<message><source>Duplicate</source><translation>重复</translation></message>
<message><source>E&amp;xclude selected…</source><translation>排除所选(&amp;X)…</translation></message>
<message><source>E2 eliminations</source><translation>E2 消除</translation></message>
<message><source>Each class of five or more reactions was described by its mean barrier.</source><translation>含五个及以上反应的类别均以其平均能垒描述。</translation></message>
<message><source>Each class's best real gain. Click to apply.</source><translation>各类别最大的真实改善。单击以应用。</translation></message>
<message><source>Each command has its own --help, with an example.</source><translation>每条命令都有各自的 --help，并附示例。</translation></message>
<message><source>Each error is measured by growing the splits afresh without the reactions that it is measured on. The result is one step that you can undo or edit.</source><translation>每个误差都是先去掉用于评估的反应、再重新生成拆分后测得的。结果记为一步，可撤销或编辑。</translation></message>
<message><source>Each point is a reaction, and near points have similar features.</source><translation>每个点是一个反应，相近的点特征相似。</translation></message>
<message><source>Each point is the R² of one held-out fold: if random labels do as well as charges, the models recognise atom types and learn no physics.</source><translation>每个点是一个留出折的 R²：若随机标签与电荷效果相当，说明模型只是识别原子类型，并未学到物理规律。</translation></message>
<message><source>Each reaction is predicted by a line fitted without it. This is the figure to trust.</source><translation>每个反应由不含它时拟合的直线预测。应以此数值为准。</translation></message>
<message><source>Each reaction is predicted by the mean of the others. This is the figure to trust.</source><translation>每个反应由其余反应的均值预测。应以此数值为准。</translation></message>
<message><source>Each reaction's coordinates.</source><translation>各反应的坐标。</translation></message>
<message><source>Each value</source><translation>每个值</translation></message>
<message><source>Element</source><translation>元素</translation></message>
<message><source>Empty for none</source><translation>留空则不显示</translation></message>
<message><source>Encoding</source><translation>编码</translation></message>
<message><source>End of the %1</source><translation>%1的终点</translation></message>
<message><source>Energies in %1</source><translation>能量单位 %1</translation></message>
<message><source>Enol</source><translation>烯醇</translation></message>
<message><source>Entering / leaving</source><translation>进入 / 离去</translation></message>
<message><source>Entering and leaving atoms</source><translation>进入原子与离去原子</translation></message>
<message><source>Entering atom</source><translation>进入原子</translation></message>
<message><source>Epoxide</source><translation>环氧化物</translation></message>
<message><source>Error in the data</source><translation>数据有误</translation></message>
<message><source>Errors</source><translation>误差</translation></message>
<message><source>Errors beyond the axis, which count in the MAE: %1.</source><translation>超出坐标轴但计入 MAE 的误差：%1。</translation></message>
<message><source>Errors by model</source><translation>各模型的误差</translation></message>
<message><source>Ester</source><translation>酯</translation></message>
<message><source>Ether</source><translation>醚</translation></message>
<message><source>Evans-Polanyi lines and barrier models for tables of reactions.
With a FILE or nothing in place of a command, opens the window.</source><translation>为反应数据表建立 Evans-Polanyi 直线和能垒模型。
以 FILE 代替命令或不给命令时，将打开窗口。</translation></message>
<message><source>Every excluded reaction, with its barrier and what its class predicts, in %1.</source><translation>所有已排除的反应，及其能垒和所属类别的预测值（%1）。</translation></message>
<message><source>Every row is excluded, so there is nothing to train on.</source><translation>所有行均已排除，没有可用于训练的数据。</translation></message>
<message><source>Every row is used.</source><translation>所有行均已使用。</translation></message>
<message><source>Every training row has the same barrier: there is nothing to learn, and no R².</source><translation>所有训练行的能垒都相同：无可学习，也没有 R²。</translation></message>
<message><source>Example: %1</source><translation>示例：%1</translation></message>
<message><source>Exclude</source><translation>排除</translation></message>
<message><source>Exclude %1</source><translation>排除 %1</translation></message>
<message><source>Excluded</source><translation>已排除</translation></message>
<message><source>Excluded reactions, which count in no figure here: %1.</source><translation>已排除、不计入此处任何结果的反应：%1。</translation></message>
<message><source>Excluded: %1</source><translation>已排除：%1</translation></message>
<message><source>Exclude…</source><translation>排除…</translation></message>
<message><source>Exclusions and alterations</source><translation>排除与改动</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Export &amp;all…</source><translation>全部导出(&amp;A)…</translation></message>
<message><source>Export &amp;figure…</source><translation>导出插图(&amp;F)…</translation></message>
<message><source>Export all figures into a folder, replacing those of the same names</source><translation>将所有插图导出到文件夹，并覆盖同名文件</translation></message>
<message><source>Export as CSV…</source><translation>导出为 CSV…</translation></message>
<message><source>Export as LaTeX…</source><translation>导出为 LaTeX…</translation></message>
<message><source>Export classes as CSV…</source><translation>将类别导出为 CSV…</translation></message>
<message><source>Export every saved figure into the folder OUT</source><translation>将所有已保存的插图导出到文件夹 OUT</translation></message>
<message><source>Export figure</source><translation>导出插图</translation></message>
<message><source>Export geometries</source><translation>导出几何结构</translation></message>
<message><source>Export image</source><translation>导出图像</translation></message>
<message><source>Export report</source><translation>导出报告</translation></message>
<message><source>Export t&amp;he log</source><translation>导出日志(&amp;H)</translation></message>
<message><source>Export table</source><translation>导出表格</translation></message>
<message><source>Export the &amp;model</source><translation>导出模型(&amp;M)</translation></message>
<message><source>Export the curated &amp;dataset</source><translation>导出整理后的数据集(&amp;D)</translation></message>
<message><source>Export the rows in the &amp;table as CSV…</source><translation>将表中各行导出为 CSV(&amp;T)…</translation></message>
<message><source>Exporting</source><translation>正在导出</translation></message>
<message><source>Exporting the figures</source><translation>正在导出插图</translation></message>
<message><source>Export…</source><translation>导出…</translation></message>
<message><source>Extrapolated: %1 lies outside the range that its line was fitted on, %2 to %3.</source><translation>外推：%1 超出其直线的拟合范围（%2 至 %3）。</translation></message>
<message><source>F marks a fragment. Where it is drawn, on the smallest reaction that has it, its atoms are ringed in green.</source><translation>F 表示片段。片段绘于含有它的最小反应上，其原子以绿圈标出。</translation></message>
<message><source>Feature</source><translation>特征</translation></message>
<message><source>Feature sets</source><translation>特征集</translation></message>
<message><source>Features</source><translation>特征</translation></message>
<message><source>Fetching %1</source><translation>正在获取 %1</translation></message>
<message><source>Few classes</source><translation>类别少</translation></message>
<message><source>Fewer bond changes would do: another atom map saves %1. The file's map is kept.</source><translation>键变化可以更少：另一原子映射可减少 %1 处。仍保留文件中的映射。</translation></message>
<message><source>Fewer than five reactions in all: the slope is that of these few, and may be wild.</source><translation>总共少于五个反应：斜率仅由这几个反应得出，可能严重失真。</translation></message>
<message><source>Fewer than five reactions: the line leans on the next coarser class.</source><translation>少于五个反应：直线参考了上一级类别。</translation></message>
<message><source>Fewer than five reactions: the mean leans on the next coarser class's.</source><translation>少于五个反应：均值参考了上一级类别的均值。</translation></message>
<message><source>Fewest bond changes: %1</source><translation>键变化最少：%1</translation></message>
<message><source>Figure %1</source><translation>插图 %1</translation></message>
<message><source>Figure S%1.</source><translation>图 S%1.</translation></message>
<message><source>Figures that you export are listed here</source><translation>导出过的插图将列于此处</translation></message>
<message><source>File line</source><translation>行</translation></message>
<message><source>Files written: %1. These figures were not:</source><translation>已写入文件：%1。以下插图未写入：</translation></message>
<message><source>Filter text</source><translation>筛选文本</translation></message>
<message><source>Fit</source><translation>拟合</translation></message>
<message><source>Fitted</source><translation>拟合</translation></message>
<message><source>Fitting the models</source><translation>正在拟合模型</translation></message>
<message><source>Fixes all randomness (default 0)</source><translation>固定所有随机性（默认 0）</translation></message>
<message><source>Folds are a number from 2 up, reactant, type, scaffold or a column's name, not "%1".</source><translation>折须为不小于 2 的数、reactant、type、scaffold 或列名，而非“%1”。</translation></message>
<message><source>Folds of %1 need a column of reactions.</source><translation>按 %1 分折需要反应列。</translation></message>
<message><source>Following Jorner et al. %1, kernel models were trained on these inputs: %2. The kernel was Matérn 3/2 with a linear term, and its weights maximised the marginal likelihood in each training fold.</source><translation>参照 Jorner 等 %1 的方法，用以下输入量训练核模型：%2。核函数为带线性项的 Matérn 3/2，其权重通过在各训练折中最大化边际似然确定。</translation></message>
<message><source>For --save: the column of your own barriers</source><translation>用于 --save：自有能垒所在列</translation></message>
<message><source>For PNG and TIFF, and for very dense points (600)</source><translation>用于 PNG、TIFF 及极密集的点（600）</translation></message>
<message><source>For PNG and TIFF, and for very dense points in PDF and SVG</source><translation>用于 PNG 和 TIFF，以及 PDF 和 SVG 中非常密集的点</translation></message>
<message><source>For class: straight, parallel, robust, marcus or blowers-masel</source><translation>用于 class：straight、parallel、robust、marcus 或 blowers-masel</translation></message>
<message><source>For grid: how many classes (9)</source><translation>用于 grid：类别数（9）</translation></message>
<message><source>For grid: size, rmse or share</source><translation>用于 grid：size、rmse 或 share</translation></message>
<message><source>For histogram: a rule as for --split (default: the class's own)</source><translation>用于 histogram：规则，写法同 --split（默认：该类别自身的规则）</translation></message>
<message><source>For predicted rates: in K, or such as 25C (default 298.15)</source><translation>用于预测速率：以 K 计，或写作 25C 等（默认 298.15）</translation></message>
<message><source>Form</source><translation>形式</translation></message>
<message><source>Form of the fit</source><translation>拟合形式</translation></message>
<message><source>Fragments</source><translation>片段</translation></message>
<message><source>From</source><translation>下限</translation></message>
<message><source>From %1.</source><translation>来自 %1。</translation></message>
<message><source>From a folder for &amp;each reaction…</source><translation>从每个反应各自的文件夹(&amp;E)…</translation></message>
<message><source>From one XYZ &amp;file…</source><translation>从单个 XYZ 文件(&amp;F)…</translation></message>
<message><source>From the SynRXN collection, doi:10.1038/s41597-026-07260-w.</source><translation>来自 SynRXN 数据集合，doi:10.1038/s41597-026-07260-w。</translation></message>
<message><source>Further inputs</source><translation>其他输入量</translation></message>
<message><source>GFN2-xTB failed: %1.</source><translation>GFN2-xTB 计算失败：%1。</translation></message>
<message><source>GFN2-xTB has no parameters for %1.</source><translation>GFN2-xTB 没有 %1 的参数。</translation></message>
<message><source>GPR</source><translation>GPR</translation></message>
<message><source>GPR and SVM are out of date: the data have changed since they ran.</source><translation>GPR 和 SVM 已过时：运行后数据有变动。</translation></message>
<message><source>GPR and SVM are trained on all classes (%1).</source><translation>GPR 和 SVM 在所有类别上训练（%1）。</translation></message>
<message><source>GPR and SVM have not finished: their figures are of the folds done so far.</source><translation>GPR 和 SVM 尚未完成：其数值仅来自已完成的折。</translation></message>
<message><source>GPR deviation</source><translation>GPR 标准差</translation></message>
<message><source>GPR's predictions date from before the last edits.</source><translation>GPR 的预测早于最近的编辑。</translation></message>
<message><source>Gaussian process regression (GPR) %1 gave outliers extra noise, and its 95% intervals were calibrated on the training rows.</source><translation>高斯过程回归（GPR）%1 对离群点赋予额外噪声，其 95% 区间在训练数据上校准。</translation></message>
<message><source>Give --barrier or --rate, not both.</source><translation>--barrier 和 --rate 只能给出其一。</translation></message>
<message><source>Give --kind, --all, or as --name one of: %1.</source><translation>请给出 --kind、--all，或用 --name 指定以下之一：%1。</translation></message>
<message><source>Give --reaction, or --reactants and --products, not both.</source><translation>请给出 --reaction，或 --reactants 与 --products，不可兼用。</translation></message>
<message><source>Give a column, or a value such as 25C or 298.15K, with --temperature.</source><translation>请用 --temperature 给出一列，或给出 25C、298.15K 这样的值。</translation></message>
<message><source>Give a threshold.</source><translation>请给出阈值。</translation></message>
<message><source>Give the factor that makes k so with --rate-factor, which may be 1. If no factor does, convert the column.</source><translation>请用 --rate-factor 给出 k 的换算因子（可为 1）。若无法用因子换算，请先转换该列。</translation></message>
<message><source>Give the reactants' descriptors to the &amp;models</source><translation>将反应物的描述符提供给模型(&amp;M)</translation></message>
<message><source>Given − predicted</source><translation>给定值 − 预测值</translation></message>
<message><source>Going on from %1 of %2 calculations.</source><translation>%2 项计算已完成 %1 项，从此处继续。</translation></message>
<message><source>Graphical</source><translation>图结构</translation></message>
<message><source>Greatest</source><translation>最大值</translation></message>
<message><source>Greek</source><translation>希腊文</translation></message>
<message><source>Grid of classes</source><translation>类别网格图</translation></message>
<message><source>Group by</source><translation>分组方式</translation></message>
<message><source>Group or SMARTS</source><translation>基团或 SMARTS</translation></message>
<message><source>Grow and apply splits in all classes, by the one-standard-error rule</source><translation>按一倍标准误规则，在所有类别中生成并应用拆分</translation></message>
<message><source>Growing splits</source><translation>正在生成拆分</translation></message>
<message><source>Has no effect: the search is the same every time</source><translation>不起作用：每次搜索都相同</translation></message>
<message><source>Held-out MAE</source><translation>留出 MAE</translation></message>
<message><source>Held-out MAE in %1, with its standard error, by the number of training reactions.</source><translation>不同训练反应数下的留出 MAE（%1）及其标准误。</translation></message>
<message><source>Held-out RMSE</source><translation>留出 RMSE</translation></message>
<message><source>Held-out RMSE %1 for this rule: %2.</source><translation>此规则的留出 RMSE 为 %1：%2。</translation></message>
<message><source>Held-out RMSE %1, and %2 counting the %3 excluded.</source><translation>留出 RMSE 为 %1，计入已排除的 %3 个则为 %2。</translation></message>
<message><source>Held-out RMSE in %1 for this rule.</source><translation>此规则的留出 RMSE（%1）。</translation></message>
<message><source>Held-out RMSE in %1 with one line. Choose a rule, and watch it move.</source><translation>使用单条直线的留出 RMSE（%1）。选择规则，观察其变化。</translation></message>
<message><source>Held-out RMSE in %1 with one mean. Choose a rule, and watch it move.</source><translation>使用单一均值的留出 RMSE（%1）。选择规则，观察其变化。</translation></message>
<message><source>Held-out RMSE of all reactions, with the splits regrown in each fold: %1</source><translation>全部反应的留出 RMSE（每折重新生成拆分）：%1</translation></message>
<message><source>Held-out RMSE of all reactions: %1</source><translation>全部反应的留出 RMSE：%1</translation></message>
<message><source>Held-out RMSE of the class lines after each decision, in %1. A step that excludes, corrects or locks away rows changes what is scored, so a fall there is no better fit.</source><translation>每次决定后各类别直线的留出 RMSE，单位 %1。排除、修正或锁定行的步骤会改变评估对象，因此该处的下降并不表示拟合更好。</translation></message>
<message><source>Held-out RMSE of the class lines over all reactions, in %1: %2.</source><translation>类别直线在全部反应上的留出 RMSE（%1）：%2。</translation></message>
<message><source>Held-out RMSE of the largest types, in %1 (%2). "Lines, LOO" leaves out one row at a time.</source><translation>最大几个类型的留出 RMSE，单位 %1（%2）。“直线，留一法”每次留出一行。</translation></message>
<message><source>Held-out RMSE; %1 counting the excluded.</source><translation>留出 RMSE；计入已排除的反应则为 %1。</translation></message>
<message><source>Held-out R²</source><translation>留出 R²</translation></message>
<message><source>Held-out R² over all folds, by feature set and model (%1).</source><translation>各特征集和模型在全部折上的留出 R²（%1）。</translation></message>
<message><source>Held-out errors in %1 (%2).</source><translation>留出误差，单位 %1（%2）。</translation></message>
<message><source>Held-out errors in %1 ± standard error. Each reaction is predicted by a model that never saw it.</source><translation>留出误差（%1）± 标准误。每个反应均由未见过它的模型预测。</translation></message>
<message><source>Held-out errors in %1, with standard errors (%2).</source><translation>留出误差（%1）及标准误（%2）。</translation></message>
<message><source>Held-out errors in %1, with standard errors; %2.</source><translation>留出误差及其标准误，单位 %1；%2。</translation></message>
<message><source>Held-out errors in %1, without and with the excluded reactions. In the first row they are fitted too; the other models are scored on them, but never trained on them.</source><translation>不含与包含已排除反应的留出误差（%1）。第一行中这些反应也参与拟合；其他模型只用它们评分，从不用于训练。</translation></message>
<message><source>Held-out errors of each model (n = %1; %2), in %3.</source><translation>各模型的留出误差（n = %1；%2），单位 %3。</translation></message>
<message><source>Held-out errors of the %1 reactions in types of three or more, with their means (%2).</source><translation>含三个及以上反应的类型中 %1 个反应的留出误差及其均值（%2）。</translation></message>
<message><source>Held-out predictions against the given barriers (%1; n = %2; %3), in %4.</source><translation>留出预测值对给定能垒作图（%1；n = %2；%3），单位 %4。</translation></message>
<message><source>Held-out residual</source><translation>留出残差</translation></message>
<message><source>Here the line misses most. Click to open.</source><translation>直线在这些地方偏差最大。单击以打开。</translation></message>
<message><source>Heteroaromatic ring</source><translation>芳杂环</translation></message>
<message><source>Hidden until it is revealed</source><translation>揭示前隐藏</translation></message>
<message><source>Hide the hint</source><translation>隐藏提示</translation></message>
<message><source>Highest RMSE first</source><translation>RMSE 最高的在前</translation></message>
<message><source>Histogram of a rule</source><translation>规则的直方图</translation></message>
<message><source>History of the RMSE</source><translation>RMSE 的变化历程</translation></message>
<message><source>How many calculations run at once (default: one on each core)</source><translation>同时运行的计算数（默认：每核一个）</translation></message>
<message><source>How many there are</source><translation>共有几部分</translation></message>
<message><source>How reactions are grouped into types. In a name, C4 is a carbon with four bonded atoms in the reactants.</source><translation>反应如何归为类型。名称中的 C4 表示在反应物中与四个原子成键的碳。</translation></message>
<message><source>How well each measure of doubt ranks the absolute errors (Spearman's ρ), and the MAE in %1 of the reactions that it trusts most.</source><translation>各不确定性度量对绝对误差的排序能力（Spearman ρ），及其最有把握的反应的 MAE（%1）。</translation></message>
<message><source>Hydrogen relay · bond changes: %1</source><translation>氢接力 · 键变化：%1</translation></message>
<message><source>Hydroxyl</source><translation>羟基</translation></message>
<message><source>If it is the barrier, name it with --barrier.</source><translation>若它是能垒，请用 --barrier 指定。</translation></message>
<message><source>Imine</source><translation>亚胺</translation></message>
<message><source>Import geometries</source><translation>导入几何结构</translation></message>
<message><source>Import preview</source><translation>导入预览</translation></message>
<message><source>Importance</source><translation>重要性</translation></message>
<message><source>Importance needs a model that learns from features, and features and barriers that vary.</source><translation>重要性分析需要从特征学习的模型，且特征和能垒须有变化。</translation></message>
<message><source>In 95% interval</source><translation>95% 区间覆盖率</translation></message>
<message><source>In a scheme, a raised digit counts the atom's neighbours in the reactants.</source><translation>反应式中，上标数字表示该原子在反应物中的相邻原子数。</translation></message>
<message><source>In cluster</source><translation>簇内特征数</translation></message>
<message><source>In mm</source><translation>单位 mm</translation></message>
<message><source>In mm (default: what the plots need)</source><translation>单位 mm（默认：依各图所需）</translation></message>
<message><source>In mol/L, for bimolecular half-lives (default 1)</source><translation>单位 mol/L，用于双分子反应半衰期（默认 1）</translation></message>
<message><source>In points (7)</source><translation>单位为磅（7）</translation></message>
<message><source>In the %1, atom %2 has more bonds than its valence allows.</source><translation>%1中，原子 %2 的成键数超出其化合价。</translation></message>
<message><source>In the %1, atoms written as aromatic do not form an aromatic ring; a hydrogen or charge may be missing.</source><translation>%1中，写作芳香性的原子未构成芳环；可能缺少氢或电荷。</translation></message>
<message><source>In the products</source><translation>在产物中</translation></message>
<message><source>In the report</source><translation>已在报告中</translation></message>
<message><source>Input</source><translation>输入量</translation></message>
<message><source>Intercept</source><translation>截距</translation></message>
<message><source>Interval (%)</source><translation>区间（%）</translation></message>
<message><source>It conflicts with</source><translation>与之冲突的反应</translation></message>
<message><source>It has more than the limit of %1 atoms.</source><translation>原子数超过上限 %1。</translation></message>
<message><source>It has no column in common with the table, so it cannot be appended.</source><translation>它与当前表格没有相同的列，无法追加。</translation></message>
<message><source>It has no solvent. Write "gas" for none.</source><translation>未给出溶剂。无溶剂请写“gas”。</translation></message>
<message><source>It is already on this computer.</source><translation>本机已有此数据集。</translation></message>
<message><source>It is cut short.</source><translation>内容不完整。</translation></message>
<message><source>It is known beforehand</source><translation>该量事先已知</translation></message>
<message><source>It is marked as picked by eye, and earns no credit in the dataset's RMSE</source><translation>该类别会标为目视选取，其改善不计入数据集的 RMSE</translation></message>
<message><source>It is needed in mol/L and seconds.</source><translation>其单位须以 mol/L 和秒计。</translation></message>
<message><source>It is no minimum in GFN2-xTB: its bonds change as it relaxes.</source><translation>它在 GFN2-xTB 下不是极小点：弛豫时成键发生了变化。</translation></message>
<message><source>It moves its class's line by itself: Cook's distance %1.</source><translation>仅此一点就改变了所属类别的直线：Cook 距离 %1。</translation></message>
<message><source>It names no single row of the table.</source><translation>其名称无法唯一对应表中的一行。</translation></message>
<message><source>It rests on something that is not known before the barrier is.</source><translation>它依赖于得知能垒之前无法获知的量。</translation></message>
<message><source>It was stopped after %1 s.</source><translation>已在 %1 s 后终止。</translation></message>
<message><source>It will be downloaded once, from %1.</source><translation>将从 %1 下载，仅需一次。</translation></message>
<message><source>Item</source><translation>条目</translation></message>
<message><source>Its aromatic bonds do not form an aromatic ring; a hydrogen or charge may be missing.</source><translation>其芳香键未构成芳环；可能缺少氢或电荷。</translation></message>
<message><source>Its atoms are in another order than in the frames before it.</source><translation>其原子顺序与前面各帧不同。</translation></message>
<message><source>Its atoms are not those of %1.</source><translation>其原子与 %1 的不符。</translation></message>
<message><source>Its atoms are too far apart for coordinates in Å.</source><translation>若坐标以 Å 为单位，其原子间距过大。</translation></message>
<message><source>Its barrier minus that of its reverse, %1, is %2, but ΔE is %3 here and %4 there.</source><translation>其能垒减去逆反应（%1）的能垒为 %2，但 ΔE 在此处为 %3，在逆反应中为 %4。</translation></message>
<message><source>Its class predicts %1 (%2)</source><translation>所属类别的预测值为 %1（%2）</translation></message>
<message><source>Its line predicts %1 (%2)</source><translation>所属直线的预测值为 %1（%2）</translation></message>
<message><source>Its name, or its place as #2 (default: the largest that is split)</source><translation>其名称或序号，如 #2（默认：已拆分的最大类别）</translation></message>
<message><source>Its rows are blank under %1.</source><translation>其各行在 %1 列下为空。</translation></message>
<message><source>Japanese</source><translation>日文</translation></message>
<message><source>Keep</source><translation>保留</translation></message>
<message><source>Keep figure</source><translation>保留插图</translation></message>
<message><source>Keep in &amp;project</source><translation>保留在项目中(&amp;P)</translation></message>
<message><source>Keep predictions within 0 to 200 kcal/mol</source><translation>将预测值限制在 0 至 200 kcal/mol</translation></message>
<message><source>Keep the edited figure in the project?</source><translation>是否将编辑后的插图保留在项目中？</translation></message>
<message><source>Keep the result as a project</source><translation>将结果保存为项目</translation></message>
<message><source>Kept rows</source><translation>保留的行</translation></message>
<message><source>Kept so far: %1.</source><translation>目前已保留：%1。</translation></message>
<message><source>Ketone</source><translation>酮</translation></message>
<message><source>Korean</source><translation>韩文</translation></message>
<message><source>LOW:HIGH; either may be left out</source><translation>LOW:HIGH；任一端均可省略</translation></message>
<message><source>LS-SVM</source><translation>LS-SVM</translation></message>
<message><source>LS-SVM is a least-squares support vector machine, tuned within each training fold.</source><translation>LS-SVM 是最小二乘支持向量机，在每个训练折内调参。</translation></message>
<message><source>LaTeX table (*.tex)</source><translation>LaTeX 表格 (*.tex)</translation></message>
<message><source>Largest first</source><translation>最大的在前</translation></message>
<message><source>Largest share of the error first</source><translation>误差占比最大的在前</translation></message>
<message><source>Learning curves</source><translation>学习曲线</translation></message>
<message><source>Learning curves, with bands of one standard error (%1; features: %2).</source><translation>学习曲线，色带为一个标准误（%1；特征：%2）。</translation></message>
<message><source>Least</source><translation>最小值</translation></message>
<message><source>Leaving atom</source><translation>离去原子</translation></message>
<message><source>Legend</source><translation>图例</translation></message>
<message><source>Lengths are in Å. Click atoms to measure.</source><translation>长度单位为 Å。单击原子以测量。</translation></message>
<message><source>Letters</source><translation>分图字母</translation></message>
<message><source>Licence</source><translation>许可证</translation></message>
<message><source>Light</source><translation>浅色</translation></message>
<message><source>Likely atom maps</source><translation>可能的原子映射</translation></message>
<message><source>Line</source><translation>直线</translation></message>
<message><source>Line %1</source><translation>第 %1 行</translation></message>
<message><source>Line %1 is not %2 text.</source><translation>第 %1 行不是 %2 文本。</translation></message>
<message><source>Line %1 should give an element and three coordinates.</source><translation>第 %1 行应给出一个元素和三个坐标。</translation></message>
<message><source>Line %1 should give the number of atoms, from 1 to %2.</source><translation>第 %1 行应给出原子数（1 到 %2）。</translation></message>
<message><source>Line %1: %2</source><translation>第 %1 行：%2</translation></message>
<message><source>Linear</source><translation>线性</translation></message>
<message><source>Lines</source><translation>直线</translation></message>
<message><source>Lines and machines</source><translation>直线与机器学习</translation></message>
<message><source>Lines, GPR and SVM</source><translation>直线、GPR 和 SVM</translation></message>
<message><source>Lines, GPR, SVM and other models on the same folds</source><translation>在相同的折上比较直线、GPR、SVM 等模型</translation></message>
<message><source>Lines, LOO</source><translation>直线，留一法</translation></message>
<message><source>List the reactions that deserve a second look, and why</source><translation>列出值得复查的反应及原因</translation></message>
<message><source>Lists the public datasets, or downloads one</source><translation>列出公开数据集，或下载其中之一</translation></message>
<message><source>Lock away</source><translation>锁定</translation></message>
<message><source>Lock away a test set</source><translation>锁定测试集</translation></message>
<message><source>Log</source><translation>日志</translation></message>
<message><source>Low barrier</source><translation>能垒偏低</translation></message>
<message><source>Lower is better: where a type's line matches the one-hot models, they have learnt no more than its Evans-Polanyi relationship.</source><translation>越低越好：若某类型的直线与独热编码模型相当，说明模型学到的不过是其 Evans-Polanyi 关系。</translation></message>
<message><source>MAE</source><translation>MAE</translation></message>
<message><source>MAE = %1</source><translation>MAE = %1</translation></message>
<message><source>MAE by training size</source><translation>不同训练集大小的 MAE</translation></message>
<message><source>MAE minus the best's</source><translation>与最佳 MAE 之差</translation></message>
<message><source>MAE rise</source><translation>MAE 增量</translation></message>
<message><source>MAE with</source><translation>MAE（包含）</translation></message>
<message><source>MAE with the %1 excluded: %2.</source><translation>计入已排除的 %1 个后的 MAE：%2。</translation></message>
<message><source>MAE without</source><translation>MAE（不含）</translation></message>
<message><source>MAE, unseen reactants</source><translation>MAE（未见反应物）</translation></message>
<message><source>Make a part for each distinct value</source><translation>每个不同的值各成一个子类</translation></message>
<message><source>Manual</source><translation>手册</translation></message>
<message><source>Many</source><translation>多</translation></message>
<message><source>Map</source><translation>分布图</translation></message>
<message><source>Map number %1 is %2 in the reactants but %3 in the products.</source><translation>映射编号 %1 在反应物中是 %2，在产物中却是 %3。</translation></message>
<message><source>Map number %1 is used twice in the products.</source><translation>映射编号 %1 在产物中用了两次。</translation></message>
<message><source>Map number %1 is used twice in the reactants.</source><translation>映射编号 %1 在反应物中用了两次。</translation></message>
<message><source>Mapped automatically.</source><translation>已自动映射。</translation></message>
<message><source>Mapped reaction SMILES</source><translation>带映射的反应 SMILES</translation></message>
<message><source>Marcus</source><translation>Marcus</translation></message>
<message><source>Mean</source><translation>均值</translation></message>
<message><source>Mean absolute error of the held-out predictions, ± its standard error</source><translation>留出预测的平均绝对误差 ± 其标准误</translation></message>
<message><source>Mean absolute errors with standard errors; baselines are grey (%1).</source><translation>平均绝对误差及标准误；灰色为基线（%1）。</translation></message>
<message><source>Mean only</source><translation>仅均值</translation></message>
<message><source>Measure</source><translation>度量</translation></message>
<message><source>Measured</source><translation>实测值</translation></message>
<message><source>Measured activation free energies. The reactions are mapped automatically.</source><translation>活化自由能实测值。反应的原子映射自动生成。</translation></message>
<message><source>Measures of doubt</source><translation>不确定性度量</translation></message>
<message><source>Median</source><translation>中位数</translation></message>
<message><source>Merge classes</source><translation>合并类别</translation></message>
<message><source>Merged</source><translation>已合并</translation></message>
<message><source>Merger dissolved</source><translation>已取消合并</translation></message>
<message><source>Merging costs nothing: the held-out RMSE is %1 apart and %2 merged.</source><translation>合并无损失：留出 RMSE 分开时为 %1，合并后为 %2。</translation></message>
<message><source>Merging is worse: the held-out RMSE is %1 apart and %2 merged.</source><translation>合并后变差：留出 RMSE 分开时为 %1，合并后为 %2。</translation></message>
<message><source>Method</source><translation>方法</translation></message>
<message><source>Methods</source><translation>方法</translation></message>
<message><source>Methyl</source><translation>甲基</translation></message>
<message><source>Missed by its interval</source><translation>未落入其区间</translation></message>
<message><source>Missing values in "%1": %2. They are filled from the training rows.</source><translation>“%1”中的缺失值：%2。已依据训练行填补。</translation></message>
<message><source>Mixes %1 patterns (--split pattern).</source><translation>混有 %1 种模式（--split pattern）。</translation></message>
<message><source>Mixes %1 patterns: divide</source><translation>混有 %1 种模式：划分</translation></message>
<message><source>Model</source><translation>模型</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>Morgan difference, radius %1</source><translation>Morgan 差分，半径 %1</translation></message>
<message><source>Morgan radius %1</source><translation>Morgan 半径 %1</translation></message>
<message><source>Most of "%1" cannot be read: %2</source><translation>“%1”的大部分内容无法读取：%2</translation></message>
<message><source>Most of "%1" is negative, so it may hold logarithms.</source><translation>“%1”大多为负值，可能是对数。</translation></message>
<message><source>Move</source><translation>移动</translation></message>
<message><source>Move %1</source><translation>移动 %1</translation></message>
<message><source>Move in straight lines from reactant to product and back; this is not the reaction path</source><translation>在反应物与产物之间沿直线往返移动；这不是反应路径</translation></message>
<message><source>Moved back</source><translation>已移回</translation></message>
<message><source>Moved here by hand</source><translation>手动移至此处</translation></message>
<message><source>Moved to %1</source><translation>已移至 %1</translation></message>
<message><source>Moves the line</source><translation>影响直线</translation></message>
<message><source>Name a column as an input</source><translation>将列设为输入量</translation></message>
<message><source>Name it with --energy, or do without with --energy none.</source><translation>请用 --energy 指定，或用 --energy none 表示不使用。</translation></message>
<message><source>Name it with --rate, or confirm that it is an energy with --unit COLUMN=UNIT.</source><translation>请用 --rate 指定它，或用 --unit COLUMN=UNIT 确认它是能量。</translation></message>
<message><source>Name or id</source><translation>名称或 ID</translation></message>
<message><source>Name removed</source><translation>已删除名称</translation></message>
<message><source>Name the column with --reaction, or two with --reactants and --products, or do without structures with --reaction none.</source><translation>请用 --reaction 指定该列，或用 --reactants 和 --products 指定两列，或用 --reaction none 表示不使用结构。</translation></message>
<message><source>Names this column as an input, for splits and for GPR and SVM</source><translation>将此列设为输入量，供拆分及 GPR 和 SVM 使用</translation></message>
<message><source>Nearest in its class</source><translation>同类别中最相近的</translation></message>
<message><source>Nearest training reactions</source><translation>最相近的训练反应</translation></message>
<message><source>Needs a split into parts of five or more reactions.</source><translation>需拆分为各含至少五个反应的部分。</translation></message>
<message><source>Needs five reactions.</source><translation>需要五个反应。</translation></message>
<message><source>Needs the reaction energy on the x axis.</source><translation>x 轴须为反应能。</translation></message>
<message><source>Neighbours</source><translation>相邻原子</translation></message>
<message><source>Network</source><translation>神经网络</translation></message>
<message><source>New columns: %1.</source><translation>新列：%1。</translation></message>
<message><source>New reactions</source><translation>新反应</translation></message>
<message><source>Next best · bond changes: %1</source><translation>次优 · 键变化：%1</translation></message>
<message><source>Nitrile</source><translation>腈</translation></message>
<message><source>Nitro</source><translation>硝基</translation></message>
<message><source>No Evans-Polanyi relationship: the line predicts no better than the class's mean (%1).</source><translation>无 Evans-Polanyi 关系：直线的预测不优于类别均值（%1）。</translation></message>
<message><source>No Evans-Polanyi relationship: the slope, %1, lies outside 0 to 1.</source><translation>无 Evans-Polanyi 关系：斜率 %1 不在 0 到 1 之间。</translation></message>
<message><source>No R²: every reaction has the same barrier.</source><translation>无 R²：所有反应的能垒都相同。</translation></message>
<message><source>No bond breaks or forms.</source><translation>没有键断裂或形成。</translation></message>
<message><source>No class is large enough to split.</source><translation>没有大到可拆分的类别。</translation></message>
<message><source>No class was split.</source><translation>未拆分任何类别。</translation></message>
<message><source>No column gives the barrier.</source><translation>没有列给出能垒。</translation></message>
<message><source>No column holds numbers, so there is no barrier.</source><translation>没有数值列，因此没有能垒。</translation></message>
<message><source>No column holds reaction SMILES (reactants&gt;&gt;products), but %1 may be meant as structures.</source><translation>没有列含反应 SMILES（反应物&gt;&gt;产物），但 %1 可能表示结构。</translation></message>
<message><source>No column holds reaction SMILES (reactants&gt;&gt;products). Without structures, a table needs a class column, a reaction energy or descriptors.</source><translation>没有列含反应 SMILES（反应物&gt;&gt;产物）。没有结构时，表格须有类别列、反应能或描述符。</translation></message>
<message><source>No column holds reaction SMILES. Name one with --reaction.</source><translation>没有包含反应 SMILES 的列。请用 --reaction 指定。</translation></message>
<message><source>No conformer of %1 can be built.</source><translation>无法构建 %1 的构象。</translation></message>
<message><source>No credit: this axis is not an input (see Data &gt; Columns), so the dataset's RMSE ignores it.</source><translation>不计入：此轴不是输入量（见“数据 &gt; 列”），因此数据集的 RMSE 不予考虑。</translation></message>
<message><source>No feature's importance stands clear of its spread between samples.</source><translation>没有哪个特征的重要性明显超出其样本间的波动。</translation></message>
<message><source>No geometry with these bonds half made can be built.</source><translation>无法构建这些键半形成的几何结构。</translation></message>
<message><source>No input is named like a computed barrier. Say which column holds one.</source><translation>没有名称像计算能垒的输入量。请指定其所在列。</translation></message>
<message><source>No longer marked as kept</source><translation>已取消保留标记</translation></message>
<message><source>No new reaction could be predicted.</source><translation>未能预测任何新反应。</translation></message>
<message><source>No numeric column is named like a barrier or a rate constant: %1.</source><translation>没有名称像能垒或速率常数的数值列：%1。</translation></message>
<message><source>No reaction energy, so the mean predicts. Choose a column above to fit lines.</source><translation>没有反应能，故以均值预测。在上方选择一列即可拟合直线。</translation></message>
<message><source>No reaction energy, so the mean predicts. The swarm is widest where barriers are commonest.</source><translation>没有反应能，故以均值预测。点群最宽处即最常见的能垒。</translation></message>
<message><source>No reaction here has a value.</source><translation>此处没有任何反应有数值。</translation></message>
<message><source>No reaction to show. Widen the filters above.</source><translation>没有可显示的反应。请放宽上方的筛选条件。</translation></message>
<message><source>No reaction was excluded.</source><translation>未排除任何反应。</translation></message>
<message><source>No relationship: the line predicts no better than the class's mean (%1).</source><translation>无相关关系：直线的预测不优于类别均值（%1）。</translation></message>
<message><source>No row can be used.</source><translation>没有可用的行。</translation></message>
<message><source>No rule sets these apart.</source><translation>没有规则能区分出这些反应。</translation></message>
<message><source>No saddle point was found. There may be none in GFN2-xTB.</source><translation>未找到鞍点。GFN2-xTB 下可能不存在鞍点。</translation></message>
<message><source>No sheet holds a table.</source><translation>没有工作表含有表格。</translation></message>
<message><source>No slope: every reaction has the same %1.</source><translation>无斜率：所有反应的 %1 都相同。</translation></message>
<message><source>No slope: fewer than five reactions in all, and no two differ in %1.</source><translation>无斜率：总共少于五个反应，且 %1 全都相同。</translation></message>
<message><source>No split helps in any class.</source><translation>所有类别中都没有有效的拆分。</translation></message>
<message><source>No split helps.</source><translation>没有有效的拆分。</translation></message>
<message><source>No split helps: these gains could be luck.</source><translation>没有有效的拆分：这些改善可能出于偶然。</translation></message>
<message><source>No splits help by more than one standard error.</source><translation>没有拆分能带来超过一个标准误的改善。</translation></message>
<message><source>No structures</source><translation>无结构</translation></message>
<message><source>No type has three reactions.</source><translation>没有类型达到三个反应。</translation></message>
<message><source>No value</source><translation>无值</translation></message>
<message><source>No value, class or atom map was altered by hand.</source><translation>未手动改动任何数值、类别或原子映射。</translation></message>
<message><source>No x axis</source><translation>无 x 轴</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>None (gas phase)</source><translation>无（气相）</translation></message>
<message><source>None of these features varies, so there is nothing to map.</source><translation>这些特征均无变化，无法绘制分布图。</translation></message>
<message><source>Not predicted. %1</source><translation>未预测。%1</translation></message>
<message><source>Note</source><translation>备注</translation></message>
<message><source>Note on %1</source><translation>%1 的备注</translation></message>
<message><source>Note removed</source><translation>已删除备注</translation></message>
<message><source>Note: %1</source><translation>备注：%1</translation></message>
<message><source>Nothing has been decided yet, so the RMSE has no history.</source><translation>尚未作任何决定，因此 RMSE 没有历史记录。</translation></message>
<message><source>Nothing is decided yet. Every split, exclusion and correction will be listed here.</source><translation>尚无决定。每次拆分、排除和更正都将列于此处。</translation></message>
<message><source>Nothing to review.</source><translation>没有待审查的内容。</translation></message>
<message><source>Nucleophilic aromatic substitutions</source><translation>芳香亲核取代</translation></message>
<message><source>Number of classes</source><translation>类别数</translation></message>
<message><source>Of plots</source><translation>图的列数</translation></message>
<message><source>Of the fragments, the %1 that divide the reactions most evenly are tried.</source><translation>仅考察对反应划分最均匀的 %1 个片段。</translation></message>
<message><source>Of the parts or models in their order, as #0072b2,navy</source><translation>依次用于各部分或各模型，如 #0072b2,navy</translation></message>
<message><source>Off the line</source><translation>偏离直线</translation></message>
<message><source>On these types the RMSE is %1 %2 for the lines, %3 for the LS-SVM and %4 for the network.</source><translation>在这些类型上，直线的 RMSE 为 %1 %2，LS-SVM 为 %3，神经网络为 %4。</translation></message>
<message><source>One bar in %1 is drawn.</source><translation>每 %1 个误差棒绘出一个。</translation></message>
<message><source>One cluster</source><translation>同一簇</translation></message>
<message><source>One job of the array that compute --slurm submits</source><translation>compute --slurm 所提交数组中的单个作业</translation></message>
<message><source>One of this class. Click a point or a row to see another.</source><translation>此类别中的一例。单击一个点或一行以查看其他反应。</translation></message>
<message><source>One threshold, or several with spaces between them for a many-way split</source><translation>一个阈值，或以空格分隔的多个阈值（多路拆分）</translation></message>
<message><source>One-hot</source><translation>独热编码</translation></message>
<message><source>Only a barrier or a reaction energy can be corrected.</source><translation>只能更正能垒或反应能。</translation></message>
<message><source>Only the first %1 of the folds are used: they hold out enough reactions.</source><translation>只使用前 %1 折：其留出的反应已足够。</translation></message>
<message><source>Only this class, by name or as #2</source><translation>仅限此类别，用名称或 #2 等序号指定</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>Open &amp;recent</source><translation>最近打开(&amp;R)</translation></message>
<message><source>Open a file…</source><translation>打开文件…</translation></message>
<message><source>Open a table of reactions to get suggestions.</source><translation>打开反应表格以获取建议。</translation></message>
<message><source>Open a table of reactions to split its classes.</source><translation>打开反应表格以拆分其类别。</translation></message>
<message><source>Open a table of reactions with File &gt; Open, or drop one here.</source><translation>通过“文件 &gt; 打开”打开反应表格，或将其拖放到此处。</translation></message>
<message><source>Open e&amp;xample</source><translation>打开示例(&amp;X)</translation></message>
<message><source>Open symbols were excluded (n = %1); with them the RMSE is %2.</source><translation>空心符号为已排除的反应（n = %1）；计入后 RMSE 为 %2。</translation></message>
<message><source>Open symbols were excluded; with them the MAE is %1.</source><translation>空心符号为已排除的反应；计入后 MAE 为 %1。</translation></message>
<message><source>OpenGL cannot draw a picture of %1 × %2 pixels.</source><translation>OpenGL 无法绘制 %1 × %2 像素的图像。</translation></message>
<message><source>Opening %1</source><translation>正在打开 %1</translation></message>
<message><source>Or pair atoms yourself</source><translation>或自行配对原子</translation></message>
<message><source>Order</source><translation>排序</translation></message>
<message><source>Organic halide</source><translation>有机卤化物</translation></message>
<message><source>Other forms are drawn, and compared with the straight line by held-out error</source><translation>绘出其他形式，并按留出误差与直线比较</translation></message>
<message><source>Out of date: the project has changed since this prediction.</source><translation>已过时：此次预测后项目有变动。</translation></message>
<message><source>Outlines are kernel densities, each at the same height; symbols are medians; boxes and lines hold the middle 50% and 95%.</source><translation>轮廓为核密度，高度已统一；符号为中位数；箱体和线段分别涵盖中间的 50% 和 95%。</translation></message>
<message><source>Outside its 95% interval</source><translation>在其 95% 区间外</translation></message>
<message><source>Overall</source><translation>总体</translation></message>
<message><source>Overall errors</source><translation>总体误差</translation></message>
<message><source>Overview</source><translation>概览</translation></message>
<message><source>Own splits</source><translation>自定拆分</translation></message>
<message><source>P&amp;ublic datasets…</source><translation>公开数据集(&amp;U)…</translation></message>
<message><source>PC %1 (%2%)</source><translation>PC %1（%2%）</translation></message>
<message><source>PCA</source><translation>PCA</translation></message>
<message><source>PCA ignores the barrier; PLS followed by UMAP arranges by it</source><translation>PCA 不考虑能垒；PLS 加 UMAP 则按能垒排布</translation></message>
<message><source>PDF document (*.pdf);;SVG drawing (*.svg);;PNG image (*.png);;TIFF image (*.tiff *.tif)</source><translation>PDF 文档 (*.pdf);;SVG 图形 (*.svg);;PNG 图像 (*.png);;TIFF 图像 (*.tiff *.tif)</translation></message>
<message><source>PLS + UMAP</source><translation>PLS + UMAP</translation></message>
<message><source>PLS has seen the barriers, so a trend in them here is no evidence that they can be predicted.</source><translation>PLS 已用到能垒，因此这里的能垒趋势不能证明能垒可以预测。</translation></message>
<message><source>PNG image (*.png);;TIFF image (*.tiff)</source><translation>PNG 图像 (*.png);;TIFF 图像 (*.tiff)</translation></message>
<message><source>Parallel lines</source><translation>平行直线</translation></message>
<message><source>Parity plot</source><translation>对角线图</translation></message>
<message><source>Part</source><translation>部分</translation></message>
<message><source>Parts (n)</source><translation>子类（n）</translation></message>
<message><source>Paste and &amp;append</source><translation>粘贴并追加(&amp;A)</translation></message>
<message><source>Paste new reactions, one on each line as: %1
or paste a table with a header.</source><translation>粘贴新反应，每行一个，格式为：%1
或粘贴带表头的表格。</translation></message>
<message><source>Paste reactions above, or open a file of them, to predict their barriers.</source><translation>在上方粘贴反应或打开反应文件，以预测其能垒。</translation></message>
<message><source>Pasted cells</source><translation>粘贴的单元格</translation></message>
<message><source>Pattern of the changing bonds</source><translation>键变化模式</translation></message>
<message><source>Permutation importance (%1; n = %2; features: %3), with standard deviations over ten bootstrap samples.</source><translation>置换重要性（%1；n = %2；特征：%3），附十个自助样本的标准差。</translation></message>
<message><source>Peroxide</source><translation>过氧化物</translation></message>
<message><source>Phenol</source><translation>酚</translation></message>
<message><source>Pick a class by eye</source><translation>目视选取类别</translation></message>
<message><source>Picked by eye</source><translation>目视选取</translation></message>
<message><source>Play</source><translation>播放</translation></message>
<message><source>Please cite: %1.</source><translation>请引用：%1。</translation></message>
<message><source>Plot</source><translation>图</translation></message>
<message><source>Plots</source><translation>图</translation></message>
<message><source>Point to preview, click to apply.</source><translation>悬停预览，单击应用。</translation></message>
<message><source>Points outside the axes, which count in all figures: %1.</source><translation>超出坐标轴但计入所有统计值的点：%1。</translation></message>
<message><source>Pooled atom types cannot tell "%1" from "%2", which change the same kinds of bonds.</source><translation>“%1”与“%2”改变的键种类相同，汇总的原子类型无法区分二者。</translation></message>
<message><source>Possible participant: %1 comes out unchanged, but could relay a hydrogen.</source><translation>可能的参与者：%1 反应前后不变，但可能传递氢。</translation></message>
<message><source>Possible participant: %1 comes out unchanged.</source><translation>可能的参与者：%1 反应前后不变。</translation></message>
<message><source>Possibly kJ for kcal: dividing by 4.184 gives %1, which fits the line.</source><translation>可能误用 kJ 代替 kcal：除以 4.184 得 %1，与直线吻合。</translation></message>
<message><source>Possibly kcal for kJ: multiplying by 4.184 gives %1, which fits the line.</source><translation>可能误用 kcal 代替 kJ：乘以 4.184 得 %1，与直线吻合。</translation></message>
<message><source>Pre&amp;ferences…</source><translation>首选项(&amp;F)…</translation></message>
<message><source>Predict</source><translation>预测</translation></message>
<message><source>Predicted</source><translation>预测值</translation></message>
<message><source>Predicting</source><translation>正在预测</translation></message>
<message><source>Prediction</source><translation>预测</translation></message>
<message><source>Predictions</source><translation>预测</translation></message>
<message><source>Preferences</source><translation>首选项</translation></message>
<message><source>Press Run. It can be cancelled.</source><translation>请按“运行”。可随时取消。</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Principal components (n = %1; features: %2).</source><translation>主成分（n = %1；特征：%2）。</translation></message>
<message><source>Print JSON</source><translation>输出 JSON</translation></message>
<message><source>Print this help and exit</source><translation>显示此帮助并退出</translation></message>
<message><source>Problem</source><translation>问题</translation></message>
<message><source>Problems</source><translation>问题</translation></message>
<message><source>Product</source><translation>产物</translation></message>
<message><source>Product %1 cannot be read. %2</source><translation>无法读取产物 %1。%2</translation></message>
<message><source>Products</source><translation>产物</translation></message>
<message><source>Public datasets</source><translation>公开数据集</translation></message>
<message><source>RDKit conformers from a force field: not computed, and with no transition state.</source><translation>RDKit 力场构象：未经量化计算，也没有过渡态。</translation></message>
<message><source>RMSE</source><translation>RMSE</translation></message>
<message><source>RMSE %1</source><translation>RMSE %1</translation></message>
<message><source>RMSE = %1</source><translation>RMSE = %1</translation></message>
<message><source>RMSE by class</source><translation>各类别的 RMSE</translation></message>
<message><source>RMSE by type</source><translation>各类型的 RMSE</translation></message>
<message><source>RMSE counting excluded</source><translation>RMSE（计入排除项）</translation></message>
<message><source>RMSE is held out (leave-one-out), in %1.</source><translation>RMSE 为留出值（留一法），单位 %1。</translation></message>
<message><source>RMSE line</source><translation>直线 RMSE</translation></message>
<message><source>RMSE mean</source><translation>均值 RMSE</translation></message>
<message><source>RMSE of all reactions against the number of classes after automatic splits, which are grown afresh in each of five folds. Bars are standard errors.</source><translation>全部反应的 RMSE 随自动拆分后类别数的变化，拆分在五折的每一折中重新生成。误差棒为标准误。</translation></message>
<message><source>RMSE on %L1 revealed rows: %2 %3, against %4 with one line for each type.</source><translation>揭示的 %L1 行上的 RMSE：%2 %3；每个类型一条直线时为 %4。</translation></message>
<message><source>RMSE with</source><translation>RMSE（包含）</translation></message>
<message><source>RMSE without</source><translation>RMSE（不含）</translation></message>
<message><source>RULE, or "RULE in CLASS"; repeat to nest. Rules: ring-opened&lt;=4, ring-formed, reacting-ring, ts-ring=each, strain&gt;10, has:SMARTS, at:carbonyl, pattern, COLUMN&lt;=3, COLUMN=value</source><translation>RULE 或 "RULE in CLASS"；重复指定可嵌套。规则：ring-opened&lt;=4, ring-formed, reacting-ring, ts-ring=each, strain&gt;10, has:SMARTS, at:carbonyl, pattern, COLUMN&lt;=3, COLUMN=value</translation></message>
<message><source>Random by type</source><translation>按类型的随机值</translation></message>
<message><source>Random forest</source><translation>随机森林</translation></message>
<message><source>Range</source><translation>范围</translation></message>
<message><source>Ranking</source><translation>排名</translation></message>
<message><source>Rare type: only %1 in the training data.</source><translation>罕见类型：训练数据中仅有 %1 个。</translation></message>
<message><source>Rate constant</source><translation>速率常数</translation></message>
<message><source>Rate constants were converted to free energies of activation by the Eyring equation %1, with a transmission coefficient of 1.</source><translation>速率常数按 Eyring 方程 %1 换算为活化自由能，透射系数取 1。</translation></message>
<message><source>Rates (standard state 1 M) at</source><translation>速率（标准态 1 M），温度</translation></message>
<message><source>Rates appear if Data &gt; Columns says that the barrier is a free energy.</source><translation>若在“数据 &gt; 列”中将能垒设为自由能，则会显示速率。</translation></message>
<message><source>Rates need a free energy, and the name "%1" does not say that it is one. If it is, add --quantity G.</source><translation>计算速率需要自由能，但名称“%1”未表明它是自由能。若确实是，请加上 --quantity G。</translation></message>
<message><source>Re&amp;load source</source><translation>重新加载源文件(&amp;L)</translation></message>
<message><source>Re&amp;name class</source><translation>重命名类别(&amp;N)</translation></message>
<message><source>Reactant</source><translation>反应物</translation></message>
<message><source>Reactant %1 cannot be read. %2</source><translation>无法读取反应物 %1。%2</translation></message>
<message><source>Reactants</source><translation>反应物</translation></message>
<message><source>Reactants and products need a column each.</source><translation>反应物和产物须各占一列。</translation></message>
<message><source>Reaction</source><translation>反应</translation></message>
<message><source>Reaction drawing</source><translation>反应图示</translation></message>
<message><source>Reaction energies, and whatever else you tick, arrive as new columns. You can go on working meanwhile. If you cancel, the next run goes on where this one stopped.</source><translation>反应能及勾选的其他各项将作为新列加入。计算期间可继续工作。若取消，下次运行将从中断处继续。</translation></message>
<message><source>Reaction energies, descriptors and verified transition states by GFN2-xTB</source><translation>用 GFN2-xTB 计算反应能、描述符和经验证的过渡态</translation></message>
<message><source>Reaction energy</source><translation>反应能</translation></message>
<message><source>Reaction, as it is read</source><translation>读取到的反应</translation></message>
<message><source>Reactions</source><translation>反应</translation></message>
<message><source>Reactions are drawn at random, each with its repeats and reverses. Nothing shows or uses them until you reveal them. Do this before you split or exclude anything. It cannot be undone.</source><translation>随机抽取反应，连同其重复项和逆反应一并锁定。揭示之前，它们不会被显示或使用。请在任何拆分或排除之前执行。此操作无法撤销。</translation></message>
<message><source>Reactions by the atoms that their centre gains and loses.</source><translation>按反应中心得到和失去的原子统计的反应。</translation></message>
<message><source>Reactions computed with %1: %2. With a reaction energy: %3.</source><translation>用 %1 计算的反应：%2。得到反应能的：%3。</translation></message>
<message><source>Reactions excluded after inspection: %1. Errors are given with and without them.</source><translation>经检查后排除的反应：%1。文中同时给出包含与不含这些反应的误差。</translation></message>
<message><source>Reactions locked away at random as a test set, and in no fit or figure here: %1. Any decision that was made before the lock had them in view.</source><translation>随机锁定为测试集、未参与本文任何拟合或插图的反应：%1。锁定前所作的决定均是在可见这些反应时作出的。</translation></message>
<message><source>Reactions that are kept</source><translation>保留的反应</translation></message>
<message><source>Reactions to list</source><translation>要列出的反应</translation></message>
<message><source>Reactions to predict</source><translation>待预测的反应</translation></message>
<message><source>Reactions were grouped by the bonds that they break and form, each named by its atoms' elements and numbers of neighbours in the reactants</source><translation>反应按断裂和形成的键分组，各键以其原子的元素及在反应物中的相邻原子数命名</translation></message>
<message><source>Reactions were grouped by the column "%1"</source><translation>反应按“%1”列分组</translation></message>
<message><source>Reactions were grouped by the connected pattern of the bonds that they break, form or change in order</source><translation>反应按断裂、形成或键级改变的键的连接模式分组</translation></message>
<message><source>Reactions were grouped by the elements of the bonds that they break and form</source><translation>反应按断裂键和形成键的元素分组</translation></message>
<message><source>Reactions with a value corrected by hand: %1.</source><translation>数值经手动修正的反应：%1。</translation></message>
<message><source>Reactions with new geometries: %1.</source><translation>有新几何结构的反应：%1。</translation></message>
<message><source>Reading</source><translation>正在读取</translation></message>
<message><source>Reading the columns</source><translation>正在读取各列</translation></message>
<message><source>Reason</source><translation>原因</translation></message>
<message><source>Recover</source><translation>恢复</translation></message>
<message><source>Recover unsaved work</source><translation>恢复未保存的工作</translation></message>
<message><source>Recovering</source><translation>正在恢复</translation></message>
<message><source>Redo %1</source><translation>重做 %1</translation></message>
<message><source>Regroup</source><translation>重新分组</translation></message>
<message><source>Reload source</source><translation>重新加载源文件</translation></message>
<message><source>Reloading</source><translation>正在重新加载</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>Remove pins</source><translation>移除钉上的反应</translation></message>
<message><source>Remove s&amp;plit</source><translation>移除拆分(&amp;P)</translation></message>
<message><source>Remove split</source><translation>移除拆分</translation></message>
<message><source>Rename class</source><translation>重命名类别</translation></message>
<message><source>Renamed to %1</source><translation>已重命名为 %1</translation></message>
<message><source>Repeat differs</source><translation>重复项不符</translation></message>
<message><source>Repeats and reverses of a reaction shared a fold.</source><translation>同一反应的重复项及其逆反应归入同一折。</translation></message>
<message><source>Residual</source><translation>残差</translation></message>
<message><source>Residuals</source><translation>残差</translation></message>
<message><source>Residuals for the class "%1" (n = %2): each barrier minus its prediction by a fit without it, in %3. %4</source><translation>类别“%1”（n = %2）的残差：各能垒减去不含该点的拟合所给出的预测值，单位 %3。%4</translation></message>
<message><source>Residuals of a class</source><translation>类别的残差</translation></message>
<message><source>Resolution</source><translation>分辨率</translation></message>
<message><source>Restore</source><translation>恢复</translation></message>
<message><source>Restored</source><translation>已恢复</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Reveal</source><translation>揭示</translation></message>
<message><source>Reveal the test set</source><translation>揭示测试集</translation></message>
<message><source>Reverse barrier</source><translation>逆反应能垒</translation></message>
<message><source>Reverse differs</source><translation>逆反应不符</translation></message>
<message><source>Revert step %1</source><translation>撤回步骤 %1</translation></message>
<message><source>Revert this decision</source><translation>撤回此决定</translation></message>
<message><source>Review</source><translation>审查</translation></message>
<message><source>Review queue</source><translation>审查队列</translation></message>
<message><source>Reviewed and kept</source><translation>已审查并保留</translation></message>
<message><source>Ring around a reacting bond</source><translation>反应键所在的环</translation></message>
<message><source>Ring formed</source><translation>形成的环</translation></message>
<message><source>Ring opened</source><translation>打开的环</translation></message>
<message><source>Ring strain released</source><translation>释放的环张力</translation></message>
<message><source>Rise of the MAE</source><translation>MAE 的增量</translation></message>
<message><source>Rise of the held-out MAE in %1 when a feature is shuffled, with its standard deviation over ten bootstrap samples; the size of the feature's cluster; and its variance inflation factor among those that stand for clusters.</source><translation>打乱某特征后留出 MAE 的增量（%1）及其在十个自助样本上的标准差；该特征所在簇的大小；以及它在各簇代表特征中的方差膨胀因子。</translation></message>
<message><source>Robust line</source><translation>稳健直线</translation></message>
<message><source>Role</source><translation>角色</translation></message>
<message><source>Role of %1</source><translation>%1 的角色</translation></message>
<message><source>Roles and units are chosen above each column.</source><translation>在各列上方选择角色和单位。</translation></message>
<message><source>Root-mean-square error of the held-out predictions; it weighs large errors more than the MAE does</source><translation>留出预测的均方根误差；比 MAE 更侧重大误差</translation></message>
<message><source>Row</source><translation>行</translation></message>
<message><source>Rows</source><translation>行数</translation></message>
<message><source>Rows excluded</source><translation>排除的行数</translation></message>
<message><source>Rows fitted</source><translation>拟合的行数</translation></message>
<message><source>Rows locked away as a test set</source><translation>锁定为测试集的行数</translation></message>
<message><source>Rows read</source><translation>读取的行数</translation></message>
<message><source>Rows that cannot be used</source><translation>无法使用的行数</translation></message>
<message><source>Rows that cannot be used.</source><translation>无法使用的行。</translation></message>
<message><source>Rows that were altered.</source><translation>经改动的行。</translation></message>
<message><source>Rows whose solvent is not known: %1 (%2). They are used, with its properties as missing values.</source><translation>溶剂未知的行：%1（%2）。这些行仍会使用，溶剂性质按缺失值处理。</translation></message>
<message><source>Rows with a problem: %L1 of %L2.</source><translation>有问题的行：%L2 行中有 %L1 行。</translation></message>
<message><source>Rows with a problem: %L1 of the first %L2.</source><translation>有问题的行：前 %L2 行中有 %L1 行。</translation></message>
<message><source>Rule</source><translation>规则</translation></message>
<message><source>Rules that divide the class nearly alike: %1.</source><translation>对该类别划分几乎相同的规则：%1。</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Run as a Slurm job array of this size</source><translation>以此大小的 Slurm 作业数组运行</translation></message>
<message><source>Run the models</source><translation>运行模型</translation></message>
<message><source>R² of each held-out fold, and over all folds (dashes), for five descriptions of the atoms of the changing bonds (%1).</source><translation>对变化键上的原子采用五种描述时，各留出折及全部折（短横线）的 R²（%1）。</translation></message>
<message><source>S&amp;eed:</source><translation>随机种子(&amp;E)：</translation></message>
<message><source>SD</source><translation>标准差</translation></message>
<message><source>SN2 substitutions</source><translation>SN2 取代</translation></message>
<message><source>SVM</source><translation>SVM</translation></message>
<message><source>Save project</source><translation>保存项目</translation></message>
<message><source>Save project &amp;as…</source><translation>项目另存为(&amp;A)…</translation></message>
<message><source>Save your splits and other decisions?</source><translation>是否保存拆分及其他决定？</translation></message>
<message><source>Saved fi&amp;gures</source><translation>已保存的插图(&amp;G)</translation></message>
<message><source>Saving</source><translation>正在保存</translation></message>
<message><source>Say what to plot with --kind; the project holds no figures.</source><translation>项目中没有插图；请用 --kind 指定绘图内容。</translation></message>
<message><source>Say which with --rate-scale k, log or ln.</source><translation>请用 --rate-scale k、log 或 ln 指明。</translation></message>
<message><source>Say which with --unit "%1=K" or --unit "%1=C".</source><translation>请用 --unit "%1=K" 或 --unit "%1=C" 指明。</translation></message>
<message><source>Say which with --unit.</source><translation>请用 --unit 指明。</translation></message>
<message><source>Scheme</source><translation>反应式</translation></message>
<message><source>Scheme of the type</source><translation>该类型的反应式</translation></message>
<message><source>Score only the fold of this name</source><translation>仅评估此名称的折</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Search (the manual is in English)</source><translation>搜索（手册为英文）</translation></message>
<message><source>Searching the classes</source><translation>正在搜索各类别</translation></message>
<message><source>Searching…</source><translation>正在搜索…</translation></message>
<message><source>Select a point or a row to see its reaction.</source><translation>选择一个点或一行以查看其反应。</translation></message>
<message><source>Select by </source><translation>选择方式 </translation></message>
<message><source>Selected</source><translation>已选</translation></message>
<message><source>Selected: %1. Errors will be shown with and without them.
Reason:</source><translation>已选：%1。将同时显示包含与不含它们的误差。
原因：</translation></message>
<message><source>Selection as a class</source><translation>将所选设为类别</translation></message>
<message><source>Several columns could be the barrier: %1.</source><translation>多列可能是能垒：%1。</translation></message>
<message><source>Several columns could be the products: %1. A side's molecules belong in one, with dots between.</source><translation>多列可能是产物：%1。同一侧的分子应放在一列中，以点号分隔。</translation></message>
<message><source>Several columns could be the reactants: %1. A side's molecules belong in one, with dots between.</source><translation>多列可能是反应物：%1。同一侧的分子应放在一列中，以点号分隔。</translation></message>
<message><source>Several columns could be the reaction energy: %1.</source><translation>多列可能是反应能：%1。</translation></message>
<message><source>Several columns could be the reverse barrier: %1.</source><translation>多列可能是逆向能垒：%1。</translation></message>
<message><source>Several columns could be the temperature: %1.</source><translation>多列可能是温度：%1。</translation></message>
<message><source>Several columns could give the barrier: %1.</source><translation>多列可能给出能垒：%1。</translation></message>
<message><source>Several columns hold reactions: %1.</source><translation>多列含有反应：%1。</translation></message>
<message><source>Several sheets hold tables: %1.</source><translation>多个工作表含有表格：%1。</translation></message>
<message><source>Shading: 95% confidence bands.</source><translation>阴影：95% 置信带。</translation></message>
<message><source>Shading: 95% prediction bands.</source><translation>阴影：95% 预测带。</translation></message>
<message><source>Sheet</source><translation>工作表</translation></message>
<message><source>Shorter bars are better, and models whose error bars overlap may differ only by chance.</source><translation>条形越短越好；误差棒重叠的模型，其差异可能纯属偶然。</translation></message>
<message><source>Show</source><translation>显示</translation></message>
<message><source>Show all &amp;hydrogens</source><translation>显示所有氢(&amp;H)</translation></message>
<message><source>Show energies in %1</source><translation>以 %1 显示能量</translation></message>
<message><source>Simplified Chinese</source><translation>简体中文</translation></message>
<message><source>Slide, 16:9</source><translation>幻灯片，16:9</translation></message>
<message><source>Slope</source><translation>斜率</translation></message>
<message><source>Slurm refused the job. %1</source><translation>Slurm 拒绝了该作业。%1</translation></message>
<message><source>Small organic molecules, B97-D3</source><translation>有机小分子，B97-D3</translation></message>
<message><source>Solid lines are least-squares fits.</source><translation>实线为最小二乘拟合。</translation></message>
<message><source>Solid lines are means.</source><translation>实线为均值。</translation></message>
<message><source>Solvent</source><translation>溶剂</translation></message>
<message><source>Solvent amount</source><translation>溶剂用量</translation></message>
<message><source>Some of %1, as A,B; mean is always added</source><translation>%1 中的若干项，写作 A,B；始终包含 mean</translation></message>
<message><source>Some of energy, descriptors and barrier (default: all)</source><translation>energy、descriptors、barrier 中的若干项（默认：全部）</translation></message>
<message><source>Some of scheme, legend, confidence, prediction and intervals; all but prediction are shown</source><translation>scheme、legend、confidence、prediction、intervals 中的若干项；默认除 prediction 外均显示</translation></message>
<message><source>Some of the same</source><translation>可选项同上</translation></message>
<message><source>Source</source><translation>来源</translation></message>
<message><source>Split</source><translation>拆分</translation></message>
<message><source>Split by</source><translation>拆分依据</translation></message>
<message><source>Split by %1</source><translation>按 %1 拆分</translation></message>
<message><source>Split by eye: %1 picked</source><translation>目视拆分：选中 %1 个</translation></message>
<message><source>Split class</source><translation>拆分类别</translation></message>
<message><source>Split lines</source><translation>拆分直线</translation></message>
<message><source>Split removed</source><translation>已取消拆分</translation></message>
<message><source>Splits</source><translation>拆分</translation></message>
<message><source>Splits and mergers made before the lock had seen these rows, and are left out.</source><translation>锁定前所作的拆分与合并已见过这些行，故未纳入。</translation></message>
<message><source>Splits for this class</source><translation>此类别的拆分</translation></message>
<message><source>Splits made under another grouping are kept there.</source><translation>在其他分组方式下所作的拆分保留在原分组中。</translation></message>
<message><source>Splits that were grown automatically: %1. The errors of their classes are raised to what growing them afresh in each of five folds gave.</source><translation>自动生成的拆分：%1。其类别的误差已上调至在五折中逐折重新生成拆分所得的水平。</translation></message>
<message><source>Splits whose rules were chosen by hand, after seeing the data: %1. Each one's verdict allows for that search.</source><translation>查看数据后手动选定规则的拆分：%1。各拆分的判定已考虑这一搜索的影响。</translation></message>
<message><source>Start</source><translation>开始</translation></message>
<message><source>Start of the %1</source><translation>%1的起点</translation></message>
<message><source>Step</source><translation>步骤</translation></message>
<message><source>Straight line</source><translation>直线</translation></message>
<message><source>Structure</source><translation>结构</translation></message>
<message><source>Subject</source><translation>对象</translation></message>
<message><source>Substructure</source><translation>子结构</translation></message>
<message><source>Suggestions</source><translation>建议</translation></message>
<message><source>Sulfide</source><translation>硫醚</translation></message>
<message><source>Sulfonyl</source><translation>磺酰基</translation></message>
<message><source>Support vector regression (SVM) %1 had its cost and its conformal 95% intervals from inner folds.</source><translation>支持向量回归（SVM）%1 的惩罚参数及 95% 共形区间由内层折确定。</translation></message>
<message><source>Surest half</source><translation>最有把握的一半</translation></message>
<message><source>Surest reactions (%)</source><translation>最有把握的反应（%）</translation></message>
<message><source>Surprise under GPR counts once GPR has run: see Compare.</source><translation>运行 GPR 后才会计入 GPR 下的异常程度：见“比较”。</translation></message>
<message><source>Surprises GPR</source><translation>偏离 GPR 预测</translation></message>
<message><source>TS</source><translation>TS</translation></message>
<message><source>Table</source><translation>表格</translation></message>
<message><source>Table S%1.</source><translation>表 S%1.</translation></message>
<message><source>Tables (%1)</source><translation>数据表 (%1)</translation></message>
<message><source>Tables (%1);;All files (*)</source><translation>表格 (%1);;所有文件 (*)</translation></message>
<message><source>Tables and projects (%1 *.%2)</source><translation>数据表和项目 (%1 *.%2)</translation></message>
<message><source>Temperature</source><translation>温度</translation></message>
<message><source>Test set</source><translation>测试集</translation></message>
<message><source>Text</source><translation>文本</translation></message>
<message><source>That row is locked away.</source><translation>该行已锁定。</translation></message>
<message><source>That row is no longer in the table.</source><translation>该行已不在表中。</translation></message>
<message><source>The %1 are not valid SMILES.</source><translation>%1不是有效的 SMILES。</translation></message>
<message><source>The %1 have more than the limit of %2 atoms.</source><translation>%1的原子数超过上限 %2。</translation></message>
<message><source>The %L1 selected</source><translation>所选的 %L1 个</translation></message>
<message><source>The .csv or .json file to write</source><translation>要写入的 .csv 或 .json 文件</translation></message>
<message><source>The .html or .pdf file to write; .tex for the tables alone</source><translation>要写入的 .html 或 .pdf 文件；.tex 仅含表格</translation></message>
<message><source>The .pdf, .svg, .png or .tiff file to write</source><translation>要写入的 .pdf、.svg、.png 或 .tiff 文件</translation></message>
<message><source>The 3D view is not installed properly. %1</source><translation>3D 视图未正确安装。%1</translation></message>
<message><source>The 3D view needs OpenGL 3.2, which this display does not offer.</source><translation>3D 视图需要 OpenGL 3.2，当前显示环境不支持。</translation></message>
<message><source>The 95% intervals hold %1%, and the 50% ones %2%.</source><translation>95% 区间覆盖 %1%，50% 区间覆盖 %2%。</translation></message>
<message><source>The CSV file to write</source><translation>要写入的 CSV 文件</translation></message>
<message><source>The GPR gives no intervals for these reactions.</source><translation>GPR 未给出这些反应的区间。</translation></message>
<message><source>The GPR's mean absolute error as reactions are added from the surest on.</source><translation>从最有把握的反应起逐个加入时，GPR 的平均绝对误差。</translation></message>
<message><source>The German and Chinese texts are machine-translated.</source><translation>德文和中文文本由机器翻译。</translation></message>
<message><source>The LS-SVM's R² is %1 with this draw of random labels, %2 with a mean charge for each atom type, and %3 with each atom's own charge, which also tells of its surroundings.</source><translation>LS-SVM 的 R²：用本次抽取的随机标签为 %1，用各原子类型的平均电荷为 %2，用各原子自身的电荷（也反映其环境）为 %3。</translation></message>
<message><source>The MAE when each held-out reaction has a reactant that no training reaction has</source><translation>每个留出反应都含有训练反应中未出现的反应物时的 MAE</translation></message>
<message><source>The RMSE on the points that gave the mean. Any split lowers it.</source><translation>在求均值所用的点上的 RMSE。任何拆分都会使其降低。</translation></message>
<message><source>The RMSE on the points that the line was fitted to. Any split lowers it.</source><translation>在拟合直线所用的点上的 RMSE。任何拆分都会使其降低。</translation></message>
<message><source>The RMSE with the excluded reactions predicted and counted too</source><translation>对已排除的反应也作预测并计入时的 RMSE</translation></message>
<message><source>The arrow leads from one line for each type to the classes as they are split.</source><translation>箭头前为每个类型一条直线的结果，箭头后为拆分后各类别的结果。</translation></message>
<message><source>The atom map breaks and forms no bond. An identity reaction needs its map given.</source><translation>该原子映射既不断键也不成键。恒等反应须给出映射。</translation></message>
<message><source>The atom map is tied: %1 types need equally few bond changes, give or take a proton transfer.</source><translation>原子映射存在并列：不计一次质子转移的出入，%1 种类型所需的键变化同样少。</translation></message>
<message><source>The atoms that each reaction's centre gains and loses; one point a reaction.</source><translation>各反应中心得到和失去的原子；每个点代表一个反应。</translation></message>
<message><source>The axis or the division rests on what is not known before the barrier is, so this is no test of prediction.</source><translation>坐标轴或划分依赖于得知能垒之前无法获知的量，因此不能作为对预测能力的检验。</translation></message>
<message><source>The band that holds the true line with 95% confidence</source><translation>以 95% 置信度涵盖真实直线的区间带</translation></message>
<message><source>The band that holds the true mean with 95% confidence</source><translation>以 95% 置信度涵盖真实均值的区间带</translation></message>
<message><source>The band that should hold 95% of new reactions</source><translation>应涵盖 95% 新反应的区间带</translation></message>
<message><source>The barrier &amp;is</source><translation>能垒为(&amp;I)</translation></message>
<message><source>The barrier, %1, is below max(0, ΔE) = %2. A submerged barrier can be real.</source><translation>能垒 %1 低于 max(0, ΔE) = %2。淹没势垒也可能真实存在。</translation></message>
<message><source>The barriers run from %1 to %2 %3, with a mean of %4.</source><translation>能垒范围为 %1 至 %2 %3，均值为 %4。</translation></message>
<message><source>The barriers, in %1.</source><translation>能垒（%1）。</translation></message>
<message><source>The best model's MAE, as scored and corrected for its choice, with a 95% interval.</source><translation>最佳模型的 MAE：原始值及校正选择偏差后的值，附 95% 区间。</translation></message>
<message><source>The best model's held-out predictions.</source><translation>最佳模型的留出预测。</translation></message>
<message><source>The calculation crashed.</source><translation>计算崩溃。</translation></message>
<message><source>The class that was plotted no longer exists. Choose another.</source><translation>所绘类别已不存在。请另选一个。</translation></message>
<message><source>The class's own</source><translation>类别自身的</translation></message>
<message><source>The class, the barrier, the line's held-out residual, or a column</source><translation>类别、能垒、直线的留出残差或某一列</translation></message>
<message><source>The classes, with held-out errors in %1. A class's own fit leaves out one reaction at a time.</source><translation>各类别及其留出误差（%1）。类别自身的拟合每次留出一个反应。</translation></message>
<message><source>The column "%1" does not hold numbers. %2</source><translation>“%1”列不是数值。%2</translation></message>
<message><source>The column of barriers</source><translation>能垒所在列</translation></message>
<message><source>The column of products</source><translation>产物所在列</translation></message>
<message><source>The column of rate constants, to give the barrier</source><translation>速率常数所在列，用于求能垒</translation></message>
<message><source>The column of reactants, if the products have their own</source><translation>反应物所在列（产物另有一列时）</translation></message>
<message><source>The column of reaction SMILES</source><translation>反应 SMILES 所在列</translation></message>
<message><source>The column of reaction SMILES, or none</source><translation>反应 SMILES 所在列，或 none</translation></message>
<message><source>The column of reverse barriers, to give the reaction energy</source><translation>逆反应能垒所在列，用于求反应能</translation></message>
<message><source>The column of solvents, or those of a mixture's parts as A,B</source><translation>溶剂所在列，或混合溶剂各组分的列，写作 A,B</translation></message>
<message><source>The column that groups the reactions into classes</source><translation>用于将反应归入类别的列</translation></message>
<message><source>The column that names types; without structures, the classes</source><translation>给出类型的列；无结构时即为类别</translation></message>
<message><source>The column that the range applies to</source><translation>范围所针对的列</translation></message>
<message><source>The columns of those parts' amounts, if their names do not say</source><translation>各组分用量所在列（列名未表明时）</translation></message>
<message><source>The commonest failure (%1): %2</source><translation>最常见的失败（%1）：%2</translation></message>
<message><source>The commonest of the %1 reactants.</source><translation>%1 种反应物中最常见的几种。</translation></message>
<message><source>The computed barrier is "%1".</source><translation>计算能垒为“%1”。</translation></message>
<message><source>The curated dataset, the log or the model, as CSV or JSON</source><translation>将整理后的数据集、日志或模型导出为 CSV 或 JSON</translation></message>
<message><source>The data were analysed with %1, which reads and draws structures with RDKit %2.</source><translation>数据用 %1 分析，其结构读取与绘制由 RDKit %2 完成。</translation></message>
<message><source>The data were analysed with %1.</source><translation>数据用 %1 分析。</translation></message>
<message><source>The dataset to download; its file's path is printed</source><translation>要下载的数据集；将输出其文件路径</translation></message>
<message><source>The dataset's RMSE will be drawn here, step by step.</source><translation>数据集的 RMSE 将逐步绘制于此。</translation></message>
<message><source>The dataset.</source><translation>数据集。</translation></message>
<message><source>The encoding of FILE</source><translation>FILE 的编码</translation></message>
<message><source>The encoding of NEW</source><translation>NEW 的编码</translation></message>
<message><source>The encoding, such as windows-1252, of FILE or, after --append, of that file</source><translation>FILE 的编码，如 windows-1252；位于 --append 之后则指该文件的编码</translation></message>
<message><source>The example's energies are semi-empirical (GFN2-xTB): good for learning, no reference for barrier heights.</source><translation>示例中的能量为半经验结果（GFN2-xTB）：适合学习，不可作为能垒高度的参考值。</translation></message>
<message><source>The features of the dendrogram: the rank of each one's cluster, and its variance inflation factor among all %1 features. Above 5 or 10, others nearly determine it.</source><translation>树状图中的特征：各自所在簇的排名，及其在全部 %1 个特征中的方差膨胀因子。高于 5 或 10 表示它几乎可由其他特征决定。</translation></message>
<message><source>The file has a header but no rows.</source><translation>文件有表头，但没有数据行。</translation></message>
<message><source>The file holds no reaction.</source><translation>文件不含反应。</translation></message>
<message><source>The file is damaged or cut short.</source><translation>文件已损坏或不完整。</translation></message>
<message><source>The file is empty.</source><translation>文件为空。</translation></message>
<message><source>The file is not text in this encoding.</source><translation>该文件不是此编码的文本。</translation></message>
<message><source>The file unpacks to more than the limit of 1 GiB.</source><translation>文件解压后超过 1 GiB 的上限。</translation></message>
<message><source>The first %1 rows that cannot be used.</source><translation>无法使用的前 %1 行。</translation></message>
<message><source>The first also stands for %1.</source><translation>第一个特征还代表 %1。</translation></message>
<message><source>The folder that holds them</source><translation>它们所在的文件夹</translation></message>
<message><source>The folder that keeps finished calculations (default: OUT.work, removed at the end)</source><translation>存放已完成计算的文件夹（默认：OUT.work，结束时删除）</translation></message>
<message><source>The font size in points</source><translation>字号（磅）</translation></message>
<message><source>The fraction of the variance that the line explains</source><translation>直线所解释的方差比例</translation></message>
<message><source>The frame at line %1 is cut short.</source><translation>第 %1 行处的帧不完整。</translation></message>
<message><source>The gain is too large to come from trying many rules.</source><translation>改善幅度很大，不会只是尝试多条规则所致。</translation></message>
<message><source>The grey band is ±1 kcal/mol.</source><translation>灰色带为 ±1 kcal/mol。</translation></message>
<message><source>The height in mm</source><translation>高度（mm）</translation></message>
<message><source>The held-out RMSE with the excluded reactions put back</source><translation>放回已排除反应后的留出 RMSE</translation></message>
<message><source>The id of a reaction to compute, or "line 12"; may be repeated (default: all)</source><translation>要计算的反应的 ID，或 "line 12"；可重复指定（默认：全部）</translation></message>
<message><source>The id of a reaction to draw at its point; may be repeated</source><translation>要绘于其数据点处的反应的 ID；可重复指定</translation></message>
<message><source>The image cannot be encoded: %1.</source><translation>无法编码图像：%1。</translation></message>
<message><source>The image would have more than the limit of 250 million pixels. Lower the resolution.</source><translation>图像将超过 2.5 亿像素的上限。请降低分辨率。</translation></message>
<message><source>The job ended with calculations left: %1. Its logs are in %2. The same command submits the rest.</source><translation>作业已结束，尚有计算未完成：%1。日志位于 %2。再次运行同一命令可提交其余计算。</translation></message>
<message><source>The largest types that have a fit of their own are plotted: %1 of %2.</source><translation>图中绘出有独立拟合的最大几个类型：%2 个中的 %1 个。</translation></message>
<message><source>The lines in this encoding</source><translation>按此编码显示的各行</translation></message>
<message><source>The lines predict each reaction from all the others. Under Compare a whole fold is left out at once, so the figures differ a little.</source><translation>直线用其余全部反应预测每个反应。“比较”中每次留出一整折，因此数值略有不同。</translation></message>
<message><source>The log keeps this result.</source><translation>此结果将记入日志。</translation></message>
<message><source>The longer its bar, the more the model leans on a feature; features that join left of the dashed line say the same, and one stands for all.</source><translation>条形越长，模型越依赖该特征；在虚线左侧汇合的特征信息相同，由其中一个代表。</translation></message>
<message><source>The lowest and the highest barrier</source><translation>最低和最高能垒</translation></message>
<message><source>The model cannot be fitted: its kernel matrix is singular.</source><translation>无法拟合模型：核矩阵奇异。</translation></message>
<message><source>The model leans most on "%1": shuffling it raises the MAE by %2 %3.</source><translation>模型最依赖“%1”：将其打乱后 MAE 增加 %2 %3。</translation></message>
<message><source>The model to question</source><translation>要考察的模型</translation></message>
<message><source>The models cannot be compared.</source><translation>无法比较模型。</translation></message>
<message><source>The models to try</source><translation>要尝试的模型</translation></message>
<message><source>The models use no reaction energy and no computed column, so there is nothing to compute.</source><translation>模型未使用反应能或任何计算列，无需计算。</translation></message>
<message><source>The models were trained on GFN2-xTB reaction energies in place of "%1", so that old and new are of one level.</source><translation>模型改用 GFN2-xTB 反应能代替“%1”训练，使新旧数据处于同一理论水平。</translation></message>
<message><source>The models were trained on energies of another level of theory (%1) than those in "%2" (%3).</source><translation>训练模型所用能量的理论水平（%1）与“%2”中的（%3）不同。</translation></message>
<message><source>The new columns are at the right of the table. "status" gives each failure's cause.</source><translation>新列位于表格右侧。“status”列给出各项失败的原因。</translation></message>
<message><source>The new reactions need a column "%1", which the models were trained on.</source><translation>新反应需要“%1”列，模型训练时用到了它。</translation></message>
<message><source>The number of columns</source><translation>列数</translation></message>
<message><source>The output's name must end in .csv or .json.</source><translation>输出文件名须以 .csv 或 .json 结尾。</translation></message>
<message><source>The parts were found automatically on these same reactions, which flatters these errors.</source><translation>各部分是基于同一批反应自动找出的，因此这些误差偏低。</translation></message>
<message><source>The parts were found automatically, and their errors are raised to what regrowing them in five folds gave.</source><translation>各部分是自动找出的，其误差已上调至五折重新生成拆分所得的值。</translation></message>
<message><source>The path has an intermediate, and one of its steps has no saddle point that could be found.</source><translation>路径上有中间体，其中一步未能找到鞍点。</translation></message>
<message><source>The plots do not fit. Choose a larger size, a smaller font, or another number of columns.</source><translation>图排不下。请加大尺寸、减小字号或更改列数。</translation></message>
<message><source>The point that was found has a second imaginary frequency.</source><translation>找到的点有第二个虚频。</translation></message>
<message><source>The point that was found has no imaginary frequency.</source><translation>找到的点没有虚频。</translation></message>
<message><source>The prediction is below max(0, ΔE).</source><translation>预测值低于 max(0, ΔE)。</translation></message>
<message><source>The project file is damaged.</source><translation>项目文件已损坏。</translation></message>
<message><source>The project has another figure called "%1". Choose a new name.</source><translation>项目中已有名为“%1”的插图。请另选名称。</translation></message>
<message><source>The project holds no figures.</source><translation>项目中没有插图。</translation></message>
<message><source>The project uses a column "%1", which this table does not have.</source><translation>项目用到了“%1”列，但此表格没有该列。</translation></message>
<message><source>The project was saved by a later BarrierLab (format %1). Update BarrierLab to open it.</source><translation>该项目由更高版本的 BarrierLab 保存（格式 %1）。请更新 BarrierLab 后再打开。</translation></message>
<message><source>The rate constant %1 in "%2" is zero or negative, so it gives no barrier.</source><translation>“%2”中的速率常数 %1 为零或负值，无法得出能垒。</translation></message>
<message><source>The rate constants in "%1" need a temperature.</source><translation>“%1”中的速率常数需要温度。</translation></message>
<message><source>The reactants and the products have no atom in common.</source><translation>反应物与产物没有共同的原子。</translation></message>
<message><source>The reaction cannot be drawn: %1</source><translation>无法绘制该反应：%1</translation></message>
<message><source>The reaction has more than one step; give each step its own row.</source><translation>该反应不止一步；请每步单列一行。</translation></message>
<message><source>The reaction has more than the %1 atoms that can be drawn.</source><translation>该反应的原子数超过可绘制的上限 %1。</translation></message>
<message><source>The reaction has more than the limit of %1 atoms.</source><translation>反应的原子数超过上限 %1。</translation></message>
<message><source>The reaction has no %1.</source><translation>该反应没有%1。</translation></message>
<message><source>The reaction holds a line break or a character that SMILES does not use.</source><translation>反应中含有换行符或 SMILES 不使用的字符。</translation></message>
<message><source>The reaction is cut short, or its molecules are not the ones that it counts.</source><translation>反应不完整，或其中的分子与所声明的数目不符。</translation></message>
<message><source>The reaction is empty.</source><translation>反应为空。</translation></message>
<message><source>The reactions of the class "%1" (n = %2), counted by: %3.</source><translation>类别“%1”（n = %2）的反应，计数依据：%3。</translation></message>
<message><source>The record holds no reaction.</source><translation>该记录不含反应。</translation></message>
<message><source>The resolution in dots per inch</source><translation>分辨率（dpi）</translation></message>
<message><source>The row has too few fields: %1 for %2 columns.</source><translation>该行字段过少：%1 个字段，%2 列。</translation></message>
<message><source>The row has too many fields: %1 for %2 columns. Put text that holds the separator in quotation marks.</source><translation>该行字段过多：%1 个字段，%2 列。请给含分隔符的文本加上引号。</translation></message>
<message><source>The rule has no value after its equals sign.</source><translation>规则的等号后没有值。</translation></message>
<message><source>The same as --measured-at</source><translation>同 --measured-at</translation></message>
<message><source>The same for each of the largest types. The machines see one-hot atom types and the x axis.</source><translation>最大几个类型各自的同类结果。机器学习模型的输入为独热编码的原子类型和 x 轴。</translation></message>
<message><source>The same for the x axis</source><translation>同上，用于 x 轴</translation></message>
<message><source>The same for the y axis</source><translation>同上，用于 y 轴</translation></message>
<message><source>The same inputs have a barrier of %1 here, but %2.</source><translation>相同输入量的能垒在此处为 %1，但%2。</translation></message>
<message><source>The same reaction has a barrier of %1 here, but %2.</source><translation>同一反应的能垒在此处为 %1，但%2。</translation></message>
<message><source>The search for an atom map stopped at its limit: a better one may exist.</source><translation>原子映射搜索因达到上限而停止：可能存在更好的映射。</translation></message>
<message><source>The seconds that one may take (600)</source><translation>单个计算的时限，以秒计（600）</translation></message>
<message><source>The share of held-out barriers within the model's 95% intervals; honest ones hold about 95%</source><translation>落在模型 95% 区间内的留出能垒比例；可靠的区间应涵盖约 95%</translation></message>
<message><source>The share of the barriers that the GPR's intervals hold, in %.</source><translation>落入 GPR 区间的能垒所占比例（%）。</translation></message>
<message><source>The share of the barriers' variance that is predicted: 1 is perfect, 0 no better than their mean</source><translation>能垒方差中被预测到的比例：1 为完美，0 为不优于均值</translation></message>
<message><source>The sheet of FILE</source><translation>FILE 的工作表</translation></message>
<message><source>The sheet of FILE or, after --append, of that file</source><translation>FILE 的工作表；位于 --append 之后则指该文件的工作表</translation></message>
<message><source>The sheet of NEW</source><translation>NEW 的工作表</translation></message>
<message><source>The solvent "%1" is not known.</source><translation>未知溶剂“%1”。</translation></message>
<message><source>The solvent varies. Give its column the role Solvent to make its properties inputs.</source><translation>溶剂不尽相同。将该列的角色设为“溶剂”，即可把溶剂性质用作输入量。</translation></message>
<message><source>The split takes the RMSE from %1 to %2.</source><translation>拆分使 RMSE 由 %1 变为 %2。</translation></message>
<message><source>The splits and mergers, with the class's held-out RMSE in %1 for that rule. The verdict allows for the search among all candidate rules. Automatic splits are scored together, at the class that they were grown from.</source><translation>各次拆分与合并，以及该规则下类别的留出 RMSE（%1）。判定已考虑在所有候选规则中搜索的影响。自动拆分在其起始类别处统一评分。</translation></message>
<message><source>The splits that help, allowing for luck</source><translation>计入偶然因素后仍有效的拆分</translation></message>
<message><source>The spread of barriers, all on one scale. Click a class to open it.</source><translation>能垒的分布，均用同一标度。单击类别以打开。</translation></message>
<message><source>The standard deviation of the barriers</source><translation>能垒的标准差</translation></message>
<message><source>The structure of %1 cannot be worked out.</source><translation>无法确定 %1 的结构。</translation></message>
<message><source>The structures cannot be read: %1</source><translation>无法读取结构：%1</translation></message>
<message><source>The substructure fits in too many ways to search; make it more specific.</source><translation>子结构的匹配方式过多，无法搜索；请写得更具体。</translation></message>
<message><source>The substructure has more than the limit of %1 characters.</source><translation>子结构的字符数超过上限 %1。</translation></message>
<message><source>The substructure is empty; give a group such as carbonyl, or SMARTS such as C=O.</source><translation>子结构为空；请给出基团（如 carbonyl）或 SMARTS（如 C=O）。</translation></message>
<message><source>The table has changed. Compute again to take up what was finished.</source><translation>表格已更改。请重新计算，以沿用已完成的结果。</translation></message>
<message><source>The table has no header: its first row must name the columns.</source><translation>表格没有表头：第一行必须是列名。</translation></message>
<message><source>The table has not changed.</source><translation>表格没有变化。</translation></message>
<message><source>The table is past the limit of %L1 cells.</source><translation>表格超过 %L1 个单元格的上限。</translation></message>
<message><source>The table is past the limit of %L1 columns.</source><translation>表格超过 %L1 列的上限。</translation></message>
<message><source>The table is past the limit of %L1 rows.</source><translation>表格超过 %L1 行的上限。</translation></message>
<message><source>The temperature %1 in "%2" is not above absolute zero.</source><translation>“%2”中的温度 %1 不高于绝对零度。</translation></message>
<message><source>The test set was chosen by a column that these roles would remove.</source><translation>测试集是按某一列选定的，而这些角色设置会移除该列。</translation></message>
<message><source>The training rows are too few or too alike to give an interval.</source><translation>训练行太少或过于相似，无法给出区间。</translation></message>
<message><source>The transition state that was found is of another stereoisomer.</source><translation>找到的过渡态属于另一立体异构体。</translation></message>
<message><source>The transition state that was found leads downhill to other bonds.</source><translation>找到的过渡态沿下降方向通向其他成键方式。</translation></message>
<message><source>The undivided class predicts at least as well.</source><translation>不拆分时的预测效果至少同样好。</translation></message>
<message><source>The unit of the results (default: the barrier column's)</source><translation>结果的单位（默认：能垒列的单位）</translation></message>
<message><source>The whole class predicts better than its parts do.</source><translation>整个类别的预测优于其各部分。</translation></message>
<message><source>The width in mm</source><translation>宽度（mm）</translation></message>
<message><source>The work folder</source><translation>工作文件夹</translation></message>
<message><source>The workbook has a password. Save a copy without one.</source><translation>工作簿设有密码。请另存一份无密码的副本。</translation></message>
<message><source>The x axis: the reaction energy, any numeric column, or none</source><translation>x 轴：反应能、任一数值列或 none</translation></message>
<message><source>Their temperature: a column, or a value such as 25C or 298K</source><translation>其温度：某一列，或 25C、298K 之类的值</translation></message>
<message><source>Then</source><translation>然后</translation></message>
<message><source>There are no features "%1". The choices are %2.</source><translation>没有特征“%1”。可选：%2。</translation></message>
<message><source>There are no rows to train on.</source><translation>没有可供训练的行。</translation></message>
<message><source>There are too few different reactions to hold any out.</source><translation>不同的反应太少，无法留出。</translation></message>
<message><source>There are too few different reactions to lock away that share of them.</source><translation>不同的反应太少，无法按该比例锁定。</translation></message>
<message><source>There are too few reactions for this analysis: %1.</source><translation>反应太少，无法进行此分析：%1。</translation></message>
<message><source>There is no analysis "%1". See --help.</source><translation>没有名为“%1”的分析。参见 --help。</translation></message>
<message><source>There is no column "%1". The columns are %2.</source><translation>没有“%1”列。现有的列为 %2。</translation></message>
<message><source>There is no dataset "%1". "barrierlab datasets" lists them.</source><translation>没有数据集“%1”。可用“barrierlab datasets”列出。</translation></message>
<message><source>There is no encoding "%1". Usual ones are windows-1252, UTF-16LE and GBK.</source><translation>没有编码“%1”。常用的有 windows-1252、UTF-16LE 和 GBK。</translation></message>
<message><source>There is no fold "%1". The folds are %2.</source><translation>没有折“%1”。现有的折为 %2。</translation></message>
<message><source>There is no kind of plot "%1". The kinds are %2.</source><translation>没有“%1”这种图。可用种类：%2。</translation></message>
<message><source>There is no model "%1".</source><translation>没有模型“%1”。</translation></message>
<message><source>There is no model "%1". The models are %2.</source><translation>没有模型“%1”。可用模型：%2。</translation></message>
<message><source>There is no preset "%1". See --help.</source><translation>没有预设“%1”。参见 --help。</translation></message>
<message><source>There is no sheet "%1". Tables are on %2.</source><translation>没有工作表“%1”。表格位于 %2。</translation></message>
<message><source>There is no window because there is no display (DISPLAY and WAYLAND_DISPLAY are not set).</source><translation>没有显示环境（未设置 DISPLAY 和 WAYLAND_DISPLAY），无法打开窗口。</translation></message>
<message><source>There is not enough memory for this.</source><translation>内存不足，无法执行此操作。</translation></message>
<message><source>There is not enough memory to read it.</source><translation>内存不足，无法读取。</translation></message>
<message><source>There is nothing to paste. Copy cells, with their header, in a spreadsheet.</source><translation>没有可粘贴的内容。请在电子表格中连同表头复制单元格。</translation></message>
<message><source>There is nothing to plot.</source><translation>没有可绘制的内容。</translation></message>
<message><source>These are not the row's products. Only the atom map can be corrected.</source><translation>这不是该行的产物。只能修正原子映射。</translation></message>
<message><source>These are not the row's reactants. Only the atom map can be corrected.</source><translation>这不是该行的反应物。只能修正原子映射。</translation></message>
<message><source>These components hold %1% of the features' variance.</source><translation>这些成分解释了特征方差的 %1%。</translation></message>
<message><source>These features need structures, and the table has no reaction SMILES.</source><translation>这些特征需要结构，但表中没有反应 SMILES。</translation></message>
<message><source>These reactions break and form the same bonds, but the bonds join up, or change order, in different ways.</source><translation>这些反应断裂和形成的键相同，但键的连接方式或键级变化不同。</translation></message>
<message><source>These rows were picked before the table was reloaded. Pick them again.</source><translation>这些行是在重新加载表格之前选取的。请重新选取。</translation></message>
<message><source>These together</source><translation>以上合计</translation></message>
<message><source>Thiol</source><translation>硫醇</translation></message>
<message><source>This class</source><translation>此类别</translation></message>
<message><source>This class is not split. Give a rule, such as ring-opened&lt;=4.</source><translation>此类别未拆分。请给出规则，如 ring-opened&lt;=4。</translation></message>
<message><source>This is no reaction SMILES: it needs the form reactants&gt;&gt;products.</source><translation>这不是反应 SMILES：格式须为 反应物&gt;&gt;产物。</translation></message>
<message><source>This is not a workbook of Excel 97 or later. Save it as xlsx or CSV.</source><translation>这不是 Excel 97 或更高版本的工作簿。请另存为 xlsx 或 CSV。</translation></message>
<message><source>This leaves out what is not known before the barrier is. Name input columns with --descriptors.</source><translation>此处不含得知能垒之前无法获知的量。请用 --descriptors 指定输入量列。</translation></message>
<message><source>This line records what happened; there is no decision to revert.</source><translation>此行仅为记录，没有可撤回的决定。</translation></message>
<message><source>This needs GPR: run it from the bottom line.</source><translation>此功能需要 GPR：请从底栏运行。</translation></message>
<message><source>This rests on something not known before the barrier is, so it predicts nothing and the dataset's RMSE ignores it.</source><translation>其依据是得到能垒前无法知道的信息，因此没有预测作用，数据集的 RMSE 不予考虑。</translation></message>
<message><source>This row has no geometry. Data &gt; Import geometries reads XYZ files.</source><translation>此行没有几何结构。可通过“数据 &gt; 导入几何结构”读取 XYZ 文件。</translation></message>
<message><source>This row has no reaction to draw.</source><translation>此行没有可绘制的反应。</translation></message>
<message><source>This rule does not divide the class: all its reactions fall on one side.</source><translation>此规则无法划分该类别：所有反应都落在同一侧。</translation></message>
<message><source>This rule goes by no number, so it has no histogram.</source><translation>此规则不依据数值，因此没有直方图。</translation></message>
<message><source>This zip file is not a BarrierLab project, nor an xlsx or ods workbook.</source><translation>此 zip 文件既不是 BarrierLab 项目，也不是 xlsx 或 ods 工作簿。</translation></message>
<message><source>Three coordinates in place of two</source><translation>用三个坐标代替两个</translation></message>
<message><source>Thresholds</source><translation>阈值</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>To</source><translation>上限</translation></message>
<message><source>To &amp;class:</source><translation>移至类别(&amp;C)：</translation></message>
<message><source>To review: %1, most urgent first.</source><translation>待审查：%1，按紧急程度排序。</translation></message>
<message><source>To review: %1, most urgent first. Up and Down skip.</source><translation>待审查：%1，最紧要的在前。按上下键跳过。</translation></message>
<message><source>Too many rows for an LS-SVM: it is trained on %L1 of them, taken at random.</source><translation>行数对 LS-SVM 而言过多：随机抽取其中 %L1 行训练。</translation></message>
<message><source>Too many rows for an exact fit: GPR and SVM predict each reaction from a region of at most %L1 similar ones.</source><translation>行数过多，无法精确拟合：GPR 和 SVM 依据至多 %L1 个相似反应构成的区域预测每个反应。</translation></message>
<message><source>Top-1 accuracy: %1 of %2 (%3%).</source><translation>Top-1 准确率：%1/%2（%3%）。</translation></message>
<message><source>Traditional Chinese</source><translation>繁体中文</translation></message>
<message><source>Training</source><translation>训练</translation></message>
<message><source>Training reactions</source><translation>训练反应数</translation></message>
<message><source>Transition state</source><translation>过渡态</translation></message>
<message><source>Transition states of %1 of the %2 selected, aligned on their reacting atoms.</source><translation>所选 %2 个反应中 %1 个的过渡态，按反应原子对齐。</translation></message>
<message><source>Transition-state ring</source><translation>过渡态环</translation></message>
<message><source>Trifluoromethyl</source><translation>三氟甲基</translation></message>
<message><source>True of %1 of the %2 selected, and of %3 of the %4 others.</source><translation>所选 %2 个中有 %1 个符合，其余 %4 个中有 %3 个符合。</translation></message>
<message><source>True size</source><translation>实际大小</translation></message>
<message><source>Try it: under Split, choose "Ring opened" and watch the RMSE fall.</source><translation>试一试：在“拆分”下选择“打开的环”，看 RMSE 如何下降。</translation></message>
<message><source>Trying many rules finds such a gain in pure noise.</source><translation>尝试多条规则时，在纯噪声中也能得到这样的改善。</translation></message>
<message><source>Turkish</source><translation>土耳其文</translation></message>
<message><source>Two measures of doubt for each held-out reaction: the distance to a PLS model of two components, and the GPR's standard deviation (%1; features: %2).</source><translation>各留出反应的两种不确定性度量：到双成分 PLS 模型的距离，以及 GPR 的标准差（%1；特征：%2）。</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Type, by size</source><translation>类型（按大小）</translation></message>
<message><source>Types by %1</source><translation>按 %1 划分类型</translation></message>
<message><source>UMAP %1</source><translation>UMAP %1</translation></message>
<message><source>UMAP of five PLS components (n = %1; features: %2).</source><translation>五个 PLS 成分的 UMAP（n = %1；特征：%2）。</translation></message>
<message><source>Unbalanced: the products gain %1.</source><translation>未配平：产物多出 %1。</translation></message>
<message><source>Unbalanced: the products lack %1.</source><translation>未配平：产物缺少 %1。</translation></message>
<message><source>Unbalanced: the reactants have a charge of %1, and the products of %2.</source><translation>未配平：反应物的电荷为 %1，产物的为 %2。</translation></message>
<message><source>Undo %1</source><translation>撤销 %1</translation></message>
<message><source>Unicode</source><translation>Unicode</translation></message>
<message><source>Unimolecular gas-phase reactions of H, C, N and O, with barriers and reaction enthalpies.</source><translation>含 H、C、N、O 的单分子气相反应，附能垒和反应焓。</translation></message>
<message><source>Unit</source><translation>单位</translation></message>
<message><source>Unit of %1</source><translation>%1 的单位</translation></message>
<message><source>Unit of the results</source><translation>结果的单位</translation></message>
<message><source>Unit slip?</source><translation>单位有误？</translation></message>
<message><source>Unsaved work</source><translation>未保存的工作</translation></message>
<message><source>Unsaved work would not survive a crash, so save often. %1</source><translation>若程序崩溃，未保存的工作将丢失，请经常保存。%1</translation></message>
<message><source>Unseen class: no training row has it.</source><translation>未见类别：没有训练行属于该类别。</translation></message>
<message><source>Unseen element: no training reaction has %1.</source><translation>未见元素：没有训练反应含 %1。</translation></message>
<message><source>Unseen type: no training reaction changes these bonds.</source><translation>未见类型：没有训练反应改变这些键。</translation></message>
<message><source>Up</source><translation>上移</translation></message>
<message><source>Use %1 as an input</source><translation>将 %1 用作输入量</translation></message>
<message><source>Use the reaction energy as the &amp;x axis</source><translation>将反应能用作 x 轴(&amp;X)</translation></message>
<message><source>Use this map</source><translation>使用此映射</translation></message>
<message><source>VIF</source><translation>VIF</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Verdict</source><translation>判定</translation></message>
<message><source>Waiting for Slurm job %1. It goes on if you interrupt this; the same command then takes it up.</source><translation>正在等待 Slurm 作业 %1。中断本命令后作业仍会继续；再次运行同一命令即可接续。</translation></message>
<message><source>Warnings</source><translation>警告</translation></message>
<message><source>Water</source><translation>水</translation></message>
<message><source>Web page (*.html);;PDF document (*.pdf);;Its tables as LaTeX (*.tex)</source><translation>网页 (*.html);;PDF 文档 (*.pdf);;LaTeX 格式的表格 (*.tex)</translation></message>
<message><source>Western European</source><translation>西欧</translation></message>
<message><source>Western European, old Mac</source><translation>西欧（旧版 Mac）</translation></message>
<message><source>What %1 sent is not the published %2: its SHA-256 checksum differs. Nothing was kept.</source><translation>%1 发送的并非已发布的 %2：SHA-256 校验和不符。未保留任何内容。</translation></message>
<message><source>What does the selection share?</source><translation>所选反应有何共同点？</translation></message>
<message><source>What is learnt from, besides the x axis</source><translation>除 x 轴外用于学习的内容</translation></message>
<message><source>What it holds, if its name does not say: k, log or ln</source><translation>该列的内容（列名未表明时）：k、log 或 ln</translation></message>
<message><source>What k is multiplied by to be in mol/L and seconds</source><translation>将 k 换算为以 mol/L 和秒计时所乘的系数</translation></message>
<message><source>What the barrier is, if its name does not say: E, H or G (a free energy)</source><translation>能垒的种类（列名未表明时）：E、H 或 G（自由能）</translation></message>
<message><source>What the data cover: predictions are safest for the barriers, atoms and reactants that are common here.</source><translation>数据的覆盖范围：对此处常见的能垒、原子和反应物，预测最可靠。</translation></message>
<message><source>What the machine learns: feature sets, rankings, importance, maps</source><translation>机器学到了什么：特征集、排名、重要性、分布图</translation></message>
<message><source>Where "%1" has no value, its baselines predict the mean.</source><translation>“%1”缺值处，其基线模型以均值作预测。</translation></message>
<message><source>Where does GPR beat the line?</source><translation>GPR 在哪里优于直线？</translation></message>
<message><source>Where is %1?</source><translation>%1 在哪里？</translation></message>
<message><source>Where is most to be gained?</source><translation>哪里改善空间最大？</translation></message>
<message><source>Which part, from 0</source><translation>第几部分，从 0 起</translation></message>
<message><source>Which reactions are held out together</source><translation>哪些反应一起留出</translation></message>
<message><source>Which sheet of %1 should be read?</source><translation>要读取 %1 的哪个工作表？</translation></message>
<message><source>Why</source><translation>原因</translation></message>
<message><source>Wide interval: over half as wide as with no model at all.</source><translation>区间过宽：超过不用模型时宽度的一半。</translation></message>
<message><source>With %1, no row can be held out: all are repeats of one reaction, or belong to one group.</source><translation>采用 %1 时无法留出任何行：所有行都是同一反应的重复，或同属一组。</translation></message>
<message><source>With GFN2-xTB. The models are then trained on energies of that level too.</source><translation>使用 GFN2-xTB。模型随后也会用同一水平的能量训练。</translation></message>
<message><source>With a verified transition state: %1.</source><translation>得到经验证过渡态的：%1。</translation></message>
<message><source>With its 95% interval. If that holds 0, the difference may be chance</source><translation>附 95% 区间。若区间包含 0，差异可能出于偶然</translation></message>
<message><source>With its nested splits: %1.</source><translation>含其嵌套拆分：%1。</translation></message>
<message><source>With its standard error</source><translation>附标准误</translation></message>
<message><source>With no structures, suggestions come from the columns that Data &gt; Columns names as inputs.</source><translation>没有结构时，建议来自“数据 &gt; 列”中设为输入量的列。</translation></message>
<message><source>With the excluded</source><translation>含排除项</translation></message>
<message><source>Within it (%)</source><translation>落入区间（%）</translation></message>
<message><source>Within its 95% interval</source><translation>在其 95% 区间内</translation></message>
<message><source>Working…</source><translation>正在处理…</translation></message>
<message><source>Writes a file, and keeps the figure in the project</source><translation>写入文件，并将插图保留在项目中</translation></message>
<message><source>Writing the report</source><translation>正在生成报告</translation></message>
<message><source>Writing to %1 would replace an input file. Choose another name.</source><translation>写入 %1 会覆盖输入文件。请换一个名称。</translation></message>
<message><source>Wrong atom map</source><translation>原子映射有误</translation></message>
<message><source>Wrong transition state</source><translation>过渡态有误</translation></message>
<message><source>XYZ files (*.xyz)</source><translation>XYZ 文件 (*.xyz)</translation></message>
<message><source>Your lines are scored on the locked rows as they are now, and those rows then join the others. This happens once, and cannot be undone.</source><translation>将用锁定的行评估当前的直线，随后这些行并入其余数据。此操作仅有一次，且无法撤销。</translation></message>
<message><source>Your splits are left out: Auto-split grew them on all rows, so these folds would flatter them.</source><translation>未纳入您的拆分：它们由自动拆分基于所有行生成，在这些折上会显得过于乐观。</translation></message>
<message><source>Zoom</source><translation>缩放</translation></message>
<message><source>[3+2] cycloadditions</source><translation>[3+2] 环加成</translation></message>
<message><source>a class that is not in use</source><translation>未在使用的类别</translation></message>
<message><source>a free energy, ΔG‡</source><translation>自由能，ΔG‡</translation></message>
<message><source>a number from 1 to %1</source><translation>1 到 %1 之间的数</translation></message>
<message><source>a reacting atom</source><translation>反应原子</translation></message>
<message><source>a ring</source><translation>环</translation></message>
<message><source>a ring of %1 atoms</source><translation>%1 元环</translation></message>
<message><source>a ring of %1 or more atoms</source><translation>%1 元及以上的环</translation></message>
<message><source>a ring of %1 to %2 atoms</source><translation>%1 至 %2 元环</translation></message>
<message><source>a ring of at most %1 atoms</source><translation>%1 元及以下的环</translation></message>
<message><source>acceptors</source><translation>受体</translation></message>
<message><source>against</source><translation>对</translation></message>
<message><source>alkyl on %1</source><translation>%1 上的烷基</translation></message>
<message><source>all reactions</source><translation>全部反应</translation></message>
<message><source>always</source><translation>始终</translation></message>
<message><source>an energy, Ea</source><translation>能量，Ea</translation></message>
<message><source>an enthalpy, ΔH‡</source><translation>焓，ΔH‡</translation></message>
<message><source>and %1 more</source><translation>及另外 %1 个</translation></message>
<message><source>and %1 more parts</source><translation>及另外 %1 个部分</translation></message>
<message><source>and half-lives from</source><translation>半衰期的初始浓度</translation></message>
<message><source>any atom</source><translation>任意原子</translation></message>
<message><source>aromatic atoms</source><translation>芳香原子</translation></message>
<message><source>aromatic ring through %1</source><translation>经过 %1 的芳环</translation></message>
<message><source>aryl on %1</source><translation>%1 上的芳基</translation></message>
<message><source>as its name says</source><translation>依列名而定</translation></message>
<message><source>as one class</source><translation>作为一个类别</translation></message>
<message><source>atom by depth</source><translation>按深度分的原子</translation></message>
<message><source>atom type</source><translation>原子类型</translation></message>
<message><source>atoms in 3- or 4-rings</source><translation>三元或四元环中的原子</translation></message>
<message><source>atoms in 3-rings</source><translation>三元环中的原子</translation></message>
<message><source>atoms in the smallest ring through %1</source><translation>经过 %1 的最小环的原子数</translation></message>
<message><source>auto</source><translation>自动</translation></message>
<message><source>automatic</source><translation>自动</translation></message>
<message><source>best</source><translation>最佳</translation></message>
<message><source>bond changes</source><translation>键变化</translation></message>
<message><source>bonded pair</source><translation>成键原子对</translation></message>
<message><source>bonds between the free ends of %1</source><translation>%1 的自由端之间的键数</translation></message>
<message><source>box</source><translation>框选</translation></message>
<message><source>breaking %1</source><translation>断裂的 %1</translation></message>
<message><source>breaks %1</source><translation>断裂 %1</translation></message>
<message><source>breaks %1; forms %2</source><translation>断裂 %1；形成 %2</translation></message>
<message><source>broken</source><translation>断裂</translation></message>
<message><source>by bonds</source><translation>按化学键</translation></message>
<message><source>by column %1</source><translation>按列 %1</translation></message>
<message><source>by elements</source><translation>按元素</translation></message>
<message><source>by pattern</source><translation>按模式</translation></message>
<message><source>carbonyl next to %1</source><translation>%1 邻位的羰基</translation></message>
<message><source>changing bond</source><translation>变化的键</translation></message>
<message><source>checking…</source><translation>正在检查…</translation></message>
<message><source>chosen</source><translation>已选</translation></message>
<message><source>cis or trans</source><translation>顺式或反式</translation></message>
<message><source>cis/trans group</source><translation>顺/反基团</translation></message>
<message><source>class</source><translation>类别</translation></message>
<message><source>classes</source><translation>类别</translation></message>
<message><source>closed path</source><translation>闭合路径</translation></message>
<message><source>colours such as #0072b2 or navy</source><translation>#0072b2、navy 之类的颜色</translation></message>
<message><source>corrected</source><translation>已修正</translation></message>
<message><source>could be luck</source><translation>可能是偶然</translation></message>
<message><source>count</source><translation>计数</translation></message>
<message><source>counts of fragments around the reacting atoms</source><translation>反应原子周围的片段计数</translation></message>
<message><source>dataset (the default), log or model</source><translation>dataset（默认）、log 或 model</translation></message>
<message><source>days</source><translation>天</translation></message>
<message><source>distance %1</source><translation>距离 %1</translation></message>
<message><source>double bond at %1</source><translation>%1 处的双键</translation></message>
<message><source>doubly bonded atoms</source><translation>双键原子</translation></message>
<message><source>dpi</source><translation>dpi</translation></message>
<message><source>element</source><translation>元素</translation></message>
<message><source>elements, bonds (the default), pattern, or a column</source><translation>elements、bonds（默认）、pattern 或某一列</translation></message>
<message><source>excluded</source><translation>已排除</translation></message>
<message><source>facing an end</source><translation>朝向一端</translation></message>
<message><source>facing atoms</source><translation>相对的原子</translation></message>
<message><source>facing groups</source><translation>相对的基团</translation></message>
<message><source>facing, second</source><translation>相对（第二层）</translation></message>
<message><source>far heteroatom</source><translation>远端杂原子</translation></message>
<message><source>fewest within one standard error of the best</source><translation>与最佳相差一倍标准误以内的最少类别</translation></message>
<message><source>fitted</source><translation>拟合</translation></message>
<message><source>flanking atom</source><translation>侧邻原子</translation></message>
<message><source>folds by "%1"</source><translation>按“%1”分折</translation></message>
<message><source>formed</source><translation>形成</translation></message>
<message><source>forming %1</source><translation>形成的 %1</translation></message>
<message><source>forms %1</source><translation>形成 %1</translation></message>
<message><source>from</source><translation>从</translation></message>
<message><source>halogen on %1</source><translation>%1 上的卤素</translation></message>
<message><source>heavy atom</source><translation>重原子</translation></message>
<message><source>heavy atom two bonds from %1</source><translation>与 %1 相隔两键的重原子</translation></message>
<message><source>held-out RMSE</source><translation>留出 RMSE</translation></message>
<message><source>held-out residual</source><translation>留出残差</translation></message>
<message><source>heteroatom two bonds from %1</source><translation>与 %1 相隔两键的杂原子</translation></message>
<message><source>in the product</source><translation>产物中</translation></message>
<message><source>intercept</source><translation>截距</translation></message>
<message><source>intrinsic barrier %1</source><translation>本征能垒 %1</translation></message>
<message><source>kept</source><translation>已保留</translation></message>
<message><source>kind of atom</source><translation>原子种类</translation></message>
<message><source>lasso</source><translation>套索</translation></message>
<message><source>level at %1</source><translation>恒为 %1</translation></message>
<message><source>line %1</source><translation>第 %1 行</translation></message>
<message><source>lone-pair donor on %1</source><translation>%1 上的孤对电子给体</translation></message>
<message><source>luck? %1</source><translation>偶然？%1</translation></message>
<message><source>mapped by hand</source><translation>手动映射</translation></message>
<message><source>max</source><translation>最大</translation></message>
<message><source>mean</source><translation>均值</translation></message>
<message><source>mean %1</source><translation>平均 %1</translation></message>
<message><source>mean %1 by class (--energy names an x axis)</source><translation>各类别的平均 %1（可用 --energy 指定 x 轴）</translation></message>
<message><source>merged · </source><translation>已合并 · </translation></message>
<message><source>merger</source><translation>合并</translation></message>
<message><source>min</source><translation>最小</translation></message>
<message><source>mm</source><translation>mm</translation></message>
<message><source>moved</source><translation>已移动</translation></message>
<message><source>n %1 · %2</source><translation>n %1 · %2</translation></message>
<message><source>n %1 · %2 (all: %3)</source><translation>n %1 · %2（全部：%3）</translation></message>
<message><source>n %1 · RMSE %2</source><translation>n %1 · RMSE %2</translation></message>
<message><source>n %1 · line %2, GPR %3</source><translation>n %1 · 直线 %2，GPR %3</translation></message>
<message><source>near heteroatom</source><translation>近端杂原子</translation></message>
<message><source>negative charge on %1</source><translation>%1 上的负电荷</translation></message>
<message><source>never</source><translation>从不</translation></message>
<message><source>nitrile on %1</source><translation>%1 上的氰基</translation></message>
<message><source>nitro on %1</source><translation>%1 上的硝基</translation></message>
<message><source>nitrogen on %1</source><translation>%1 上的氮</translation></message>
<message><source>no %1</source><translation>无 %1</translation></message>
<message><source>no bond breaks or forms</source><translation>无键断裂或形成</translation></message>
<message><source>no credit</source><translation>不计入</translation></message>
<message><source>no credit · </source><translation>不计增益 · </translation></message>
<message><source>no energy unit</source><translation>无能量单位</translation></message>
<message><source>no order changes</source><translation>无键级变化</translation></message>
<message><source>no reason given</source><translation>未说明原因</translation></message>
<message><source>no ring</source><translation>无环</translation></message>
<message><source>no ring of at most %1 atoms</source><translation>无 %1 元及以下的环</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>none given</source><translation>未给出</translation></message>
<message><source>not %1</source><translation>非 %1</translation></message>
<message><source>not picked</source><translation>未选中</translation></message>
<message><source>not stated</source><translation>未注明</translation></message>
<message><source>nothing (their spread)</source><translation>无（仅看分布）</translation></message>
<message><source>on main reactant</source><translation>位于主要反应物</translation></message>
<message><source>on minor reactant</source><translation>位于次要反应物</translation></message>
<message><source>opens %1</source><translation>开环：%1</translation></message>
<message><source>order changed</source><translation>键级改变</translation></message>
<message><source>oxygen on %1</source><translation>%1 上的氧</translation></message>
<message><source>picked by eye</source><translation>目视选中</translation></message>
<message><source>positive charge on %1</source><translation>%1 上的正电荷</translation></message>
<message><source>predicted %1</source><translation>预测 %1</translation></message>
<message><source>predictions clipped to 0–200 kcal/mol</source><translation>预测值限制在 0–200 kcal/mol</translation></message>
<message><source>products</source><translation>产物</translation></message>
<message><source>pt</source><translation>pt</translation></message>
<message><source>radical or carbene at %1</source><translation>%1 处的自由基或卡宾</translation></message>
<message><source>reactants</source><translation>反应物</translation></message>
<message><source>reacting bond in %1</source><translation>反应键所在环：%1</translation></message>
<message><source>reacting heavy atom</source><translation>参与反应的重原子</translation></message>
<message><source>reaction</source><translation>反应</translation></message>
<message><source>real gain</source><translation>确有改善</translation></message>
<message><source>ring</source><translation>环</translation></message>
<message><source>ring at the atom</source><translation>原子所在的环</translation></message>
<message><source>ring at the bond</source><translation>键所在的环</translation></message>
<message><source>ring atoms</source><translation>环原子</translation></message>
<message><source>ring that holds %1</source><translation>包含 %1 的环</translation></message>
<message><source>ring through %1</source><translation>经过 %1 的环</translation></message>
<message><source>ring, main reactant</source><translation>环，主要反应物</translation></message>
<message><source>ring, minor reactant</source><translation>环，次要反应物</translation></message>
<message><source>separate molecules at the free ends of %1</source><translation>%1 的自由端分属不同分子</translation></message>
<message><source>separation</source><translation>间隔</translation></message>
<message><source>set %1: rank %2 of %3
%4 likely the major</source><translation>第 %1 组：%3 个中排第 %2
为主反应的概率 %4</translation></message>
<message><source>slope</source><translation>斜率</translation></message>
<message><source>slope %1, intercept %2</source><translation>斜率 %1，截距 %2</translation></message>
<message><source>span</source><translation>跨度</translation></message>
<message><source>spectator hydrogen on %1</source><translation>%1 上不参与反应的氢</translation></message>
<message><source>strain released</source><translation>释放的张力</translation></message>
<message><source>substituent on %1</source><translation>%1 上的取代基</translation></message>
<message><source>substituents</source><translation>取代基</translation></message>
<message><source>sulfur on %1</source><translation>%1 上的硫</translation></message>
<message><source>surroundings %1</source><translation>环境 %1</translation></message>
<message><source>tert-Butyl</source><translation>叔丁基</translation></message>
<message><source>the %1</source><translation>%1</translation></message>
<message><source>the input columns</source><translation>输入量列</translation></message>
<message><source>the reaction changed</source><translation>反应已改变</translation></message>
<message><source>the rest</source><translation>其余</translation></message>
<message><source>there is no room for it</source><translation>空间不足</translation></message>
<message><source>to</source><translation>至</translation></message>
<message><source>transition state through %1</source><translation>过渡态环：%1</translation></message>
<message><source>triple bond at %1</source><translation>%1 处的三键</translation></message>
<message><source>triply bonded atoms</source><translation>三键原子</translation></message>
<message><source>unseen reactants</source><translation>未见反应物</translation></message>
<message><source>unseen scaffolds</source><translation>未见骨架</translation></message>
<message><source>unseen types</source><translation>未见类型</translation></message>
<message><source>unsplit</source><translation>未拆分</translation></message>
<message><source>unsplit:  </source><translation>未拆分：  </translation></message>
<message><source>use</source><translation>使用</translation></message>
<message><source>valence</source><translation>化合价</translation></message>
<message><source>view</source><translation>视图</translation></message>
<message><source>whole class</source><translation>整个类别</translation></message>
<message><source>with %1</source><translation>含 %1</translation></message>
<message><source>with a note</source><translation>有备注</translation></message>
<message><source>with excluded</source><translation>含已排除</translation></message>
<message><source>without %1</source><translation>不含 %1</translation></message>
<message><source>worse</source><translation>变差</translation></message>
<message><source>x axis</source><translation>x 轴</translation></message>
<message><source>x axis: %1</source><translation>x 轴：%1</translation></message>
<message><source>x range</source><translation>x 轴范围</translation></message>
<message><source>x title</source><translation>x 轴标题</translation></message>
<message><source>y range</source><translation>y 轴范围</translation></message>
<message><source>y title</source><translation>y 轴标题</translation></message>
<message><source>years</source><translation>年</translation></message>
<message><source>α,β-Unsaturated carbonyl</source><translation>α,β-不饱和羰基</translation></message>
<message><source>π acceptor on %1</source><translation>%1 上的 π 受体</translation></message>
<message><source>π system next to %1</source><translation>%1 邻位的 π 体系</translation></message>
<message><source>–</source><translation>–</translation></message>
<message><source>“%1” is neither a common group, such as carbonyl, nor valid SMARTS.</source><translation>“%1”既不是常见基团（如 carbonyl），也不是有效的 SMARTS。</translation></message>
<message><source>† Rests on what is not known before the barrier is, and does not count in the overall errors.</source><translation>† 依据的是得到能垒前无法知道的信息，不计入总体误差。</translation></message>
<message><source>⚠ Problems (%1)</source><translation>⚠ 问题（%1）</translation></message>
</context></TS>
