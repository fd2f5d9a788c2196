<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-barrierlab">
    <comment>BarrierLab project</comment>
    <comment xml:lang="de">BarrierLab-Projekt</comment>
    <comment xml:lang="zh_CN">BarrierLab 项目</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.barrierlab.BarrierLab"/>
    <glob pattern="*.barrierlab"/>
  </mime-type>
</mime-info>
